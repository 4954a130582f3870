#include "mines/replay.h"

#include "base/text.h"
#include "base/version.h"

struct mines_replay mines_replay_of(const struct mines_session *session, int64_t now,
                                    const char *player, int64_t date)
{
    struct mines_replay replay = { .session = *session,
                                   .program = "Sweepstone " SWEEPSTONE_VERSION,
                                   .date = date };

    stopwatch_stop(&replay.session.watch, now);
    text_clean(replay.player, sizeof replay.player, player);
    return replay;
}

void mines_replay_free(struct mines_replay *replay)
{
    mines_session_free(&replay->session);
    *replay = (struct mines_replay){ 0 };
}

const char *mines_replay_result(const struct mines_replay *replay)
{
    const struct mines_game *game = &replay->session.game;

    if (!mines_game_over(game))
        return "unfinished";
    return game->state == MINES_WON ? "won" : "lost";
}
