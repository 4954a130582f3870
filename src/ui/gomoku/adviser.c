#include "ui/gomoku/adviser.h"

#include <stdlib.h>

#include "base/memory.h"

struct query {
    struct engine *engine;
    struct gomoku_game game;
    struct advice advice;
};

static void consider(void *data, const atomic_bool *cancel)
{
    struct query *query = data;
    struct advice *advice = &query->advice;

    if (advice->position == ADVICE_HINT)
        advice->hinted =
            coach_hint(query->engine, &query->game, COACH_HINT_MS, cancel, &advice->hint);
    else
        advice->analysis = coach_analyse(query->engine, &query->game, COACH_REVIEW_MS, cancel);
}

void adviser_ask(struct adviser *adviser, const struct gomoku_game *game, int position)
{
    if (!adviser->engine)
        adviser->engine = engine_new();

    const struct query query = { adviser->engine, *game, { .position = position } };
    job_start(&adviser->job, (struct task){ memory_copy(&query, 1, sizeof query), consider, free });
}

bool adviser_answer(struct adviser *adviser, struct advice *advice)
{
    struct query *query = job_take(&adviser->job);

    if (!query)
        return false;
    *advice = query->advice;
    free(query);
    return true;
}

void adviser_stop(struct adviser *adviser)
{
    job_cancel(&adviser->job);
}

void adviser_free(struct adviser *adviser)
{
    job_close(&adviser->job);
    if (adviser->engine)
        engine_free(adviser->engine);
}
