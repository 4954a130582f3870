#include "ui/gomoku/thinker.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/rng.h"
#include "gomoku/engine/engine.h"

enum { THREADS_MAX = 8 }; /* a game should not take over a shared machine */

struct query {
    struct engine *engine;
    struct gomoku_game game;
    int endgame;                 /* for a reply */
    struct engine_limits limits; /* likewise */
    struct thought thought;
};

static void find_reply(void *data, const atomic_bool *cancel)
{
    struct query *query = data;
    struct thought *thought = &query->thought;
    struct engine_result result;

    thought->judgement.verdict = ENDGAME_UNSETTLED;
    if (query->endgame) {
        const struct endgame endgame = endgame_get(query->endgame);

        thought->judgement = endgame_judge(&endgame, &query->game.board, cancel);
    }
    thought->reply = thought->judgement.defence;
    query->limits.cancel = cancel;
    if (thought->judgement.verdict != ENDGAME_WINNING &&
        engine_think(query->engine, &query->game.board, query->game.turn, &query->limits, &result))
        thought->reply = result.move;
}

static void find_hint(void *data, const atomic_bool *cancel)
{
    struct query *query = data;

    query->thought.hinted =
        coach_hint(query->engine, &query->game, COACH_HINT_MS, cancel, &query->thought.hint);
}

static void analyse(void *data, const atomic_bool *cancel)
{
    struct query *query = data;

    query->thought.analysis = coach_analyse(query->engine, &query->game, COACH_REVIEW_MS, cancel);
}

static void ask(struct thinker *thinker, struct query query,
                void (*run)(void *data, const atomic_bool *cancel))
{
    if (!thinker->engine)
        thinker->engine = engine_new();
    query.engine = thinker->engine;
    job_start(&thinker->job, (struct task){ memory_copy(&query, 1, sizeof query), run, free });
}

static int spare_cores(void)
{
#ifdef _SC_NPROCESSORS_ONLN
    return clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, THREADS_MAX);
#else
    return 1;
#endif
}

void thinker_ask_reply(struct thinker *thinker, const struct gomoku_session *session, int think_ms)
{
    const struct query query = {
        .game = session->game,
        .endgame = session->terms.endgame,
        .limits = { .strength = session->terms.strength,
                    .think_ms = think_ms,
                    .threads = spare_cores(),
                    .seed = rng_fresh_seed() },
    };

    ask(thinker, query, find_reply);
}

void thinker_ask_hint(struct thinker *thinker, const struct gomoku_game *game)
{
    ask(thinker, (struct query){ .game = *game }, find_hint);
}

void thinker_ask_analysis(struct thinker *thinker, const struct gomoku_game *game)
{
    ask(thinker, (struct query){ .game = *game }, analyse);
}

bool thinker_answer(struct thinker *thinker, struct thought *thought)
{
    struct query *query = job_take(&thinker->job);

    if (!query)
        return false;
    *thought = query->thought;
    free(query);
    return true;
}

void thinker_stop(struct thinker *thinker)
{
    job_cancel(&thinker->job);
}

void thinker_free(struct thinker *thinker)
{
    job_close(&thinker->job);
    if (thinker->engine)
        engine_free(thinker->engine);
}
