/* Gomoku's records: a change shows at once, and is written in the background. */
#ifndef UI_GOMOKU_SCORES_H
#define UI_GOMOKU_SCORES_H

#include "gomoku/records.h"
#include "ui/app.h"

/* Set `app` and leave the rest zero. Problems go on the status line. */
struct gomoku_scores {
    struct app *app;
    struct gomoku_records shown;
    struct gomoku_records stored; /* belongs to the writer's thread while `writes` is above 0 */
    int writes;                   /* queued or running */
};

/* Reads what other games have stored, unless a write is about to do so. Takes no lock. */
void gomoku_scores_load(struct gomoku_scores *scores);

/* Adds a gain, and queues its writing. Returns the index that its win took, if it has one. */
int gomoku_scores_add(struct gomoku_scores *scores, const struct gomoku_gain *gain);

/* Adds the session's result to the tally, the challenge or the endgames. False if it adds none. */
bool gomoku_scores_count(struct gomoku_scores *scores, struct gomoku_session *session);

/* At exit: waits for the writer, and tries again what it could not write. */
void gomoku_scores_close(struct gomoku_scores *scores);

#endif
