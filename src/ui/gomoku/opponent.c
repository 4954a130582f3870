#include "ui/gomoku/opponent.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/rng.h"
#include "gomoku/engine/engine.h"

enum { THREADS_MAX = 8 }; /* a game should not take over a shared machine */

struct turn {
    struct engine *engine;
    struct gomoku_game game;
    int endgame;
    struct engine_limits limits;
    struct reply reply;
};

static void think(void *data, const atomic_bool *cancel)
{
    struct turn *turn = data;
    struct engine_result result;

    turn->reply.judgement.verdict = ENDGAME_UNSETTLED;
    if (turn->endgame) {
        const struct endgame endgame = endgame_get(turn->endgame);

        turn->reply.judgement = endgame_judge(&endgame, &turn->game.board, cancel);
    }
    turn->reply.move = turn->reply.judgement.defence;
    turn->limits.cancel = cancel;
    if (turn->reply.judgement.verdict != ENDGAME_WINNING &&
        engine_think(turn->engine, &turn->game.board, turn->game.turn, &turn->limits, &result))
        turn->reply.move = result.move;
}

static int spare_cores(void)
{
#ifdef _SC_NPROCESSORS_ONLN
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, THREADS_MAX);
#else
    return 1;
#endif
}

void opponent_think(struct opponent *opponent, const struct gomoku_session *session, int think_ms,
                    int64_t now)
{
    struct turn *turn = memory_alloc(1, sizeof *turn);

    if (!opponent->engine)
        opponent->engine = engine_new();
    opponent->since = now;
    turn->engine = opponent->engine;
    turn->game = session->game;
    turn->endgame = session->terms.endgame;
    turn->limits = (struct engine_limits){
        .strength = session->terms.strength,
        .think_ms = think_ms,
        .threads = spare_cores(),
        .seed = rng_fresh_seed(),
    };
    job_start(&opponent->job, (struct task){ turn, think, free });
}

bool opponent_reply(struct opponent *opponent, struct reply *reply)
{
    struct turn *turn = job_take(&opponent->job);

    if (!turn)
        return false;
    *reply = turn->reply;
    free(turn);
    return true;
}

void opponent_stop(struct opponent *opponent)
{
    job_cancel(&opponent->job);
}

void opponent_free(struct opponent *opponent)
{
    job_close(&opponent->job);
    if (opponent->engine)
        engine_free(opponent->engine);
}
