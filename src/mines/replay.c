#include "mines/replay.h"

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "base/version.h"
#include "store/file/file.h"

/* Bytes for each step of a game on screen: its copies, and the text in which it is saved. */
enum { VIEWING_BYTES = 256 };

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

bool mines_replay_check_step(const struct mines_session *session, struct error *reason)
{
    const size_t grown = (size_t)session->step_capacity * 3 / 2 * sizeof *session->steps;

    return session->step_count < session->step_capacity || memory_has_room(grown) ||
           error_set(reason, _("the game is too large for the memory that is free"));
}

bool mines_replay_check_viewing(const struct mines_replay *replay, const char *path,
                                struct error *error)
{
    return memory_has_room((size_t)replay->session.step_count * VIEWING_BYTES) ||
           file_no_memory(path, error);
}

const char *mines_replay_result(const struct mines_replay *replay)
{
    const struct mines_game *game = &replay->session.game;

    if (!mines_game_over(game))
        return "unfinished";
    return game->state == MINES_WON ? "won" : "lost";
}
