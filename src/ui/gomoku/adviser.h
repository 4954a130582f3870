/* The coach's searches, in the background: a hint, or one position of a review at a time. */
#ifndef UI_GOMOKU_ADVISER_H
#define UI_GOMOKU_ADVISER_H

#include "base/job.h"
#include "gomoku/coach.h"

/* Start from { 0 }. Its engine is its own, so that the opponent learns nothing from a hint. */
struct adviser {
    struct job job;
    struct engine *engine;
};

enum { ADVICE_HINT = -1 };

struct advice {
    int position; /* as it was asked for, or ADVICE_HINT */
    bool hinted;
    struct coach_hint hint;
    struct coach_analysis analysis;
};

void adviser_ask(struct adviser *adviser, const struct gomoku_game *game, int position);

/* False until the advice is ready, and after adviser_stop(). */
bool adviser_answer(struct adviser *adviser, struct advice *advice);

void adviser_stop(struct adviser *adviser);
void adviser_free(struct adviser *adviser);

#endif
