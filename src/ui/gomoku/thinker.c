#include "ui/gomoku/thinker.h"

#include <stdlib.h>

#include "base/memory.h"

struct query {
    struct engine *engine;
    struct gomoku_game game;
    struct thought thought;
};

static void think(void *data, const atomic_bool *cancel)
{
    struct query *query = data;
    struct thought *thought = &query->thought;

    thought->hinted =
        coach_hint(query->engine, &query->game, COACH_HINT_MS, cancel, &thought->hint);
}

void thinker_ask(struct thinker *thinker, const struct gomoku_game *game)
{
    if (job_busy(&thinker->job))
        return;
    if (!thinker->engine)
        thinker->engine = engine_new();

    const struct query query = { .engine = thinker->engine, .game = *game };
    job_start(&thinker->job, (struct task){ memory_copy(&query, 1, sizeof query), think, free });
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

void thinker_free(struct thinker *thinker)
{
    job_close(&thinker->job);
    if (thinker->engine)
        engine_free(thinker->engine);
}
