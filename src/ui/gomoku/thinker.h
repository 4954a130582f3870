/* Runs the coach in the background, for a hint. */
#ifndef UI_GOMOKU_THINKER_H
#define UI_GOMOKU_THINKER_H

#include "base/job.h"
#include "gomoku/coach/coach.h"

/* Start from { 0 }. It has an engine of its own, so the opponent learns nothing from a hint. */
struct thinker {
    struct job job;
    struct engine *engine; /* used by the job's thread alone */
};

struct thought {
    bool hinted;
    struct coach_hint hint;
};

/* Does nothing while an earlier question is open; job_cancel() drops that. */
void thinker_ask(struct thinker *thinker, const struct gomoku_game *game);

/* False until the answer is ready. */
bool thinker_answer(struct thinker *thinker, struct thought *thought);

void thinker_free(struct thinker *thinker);

#endif
