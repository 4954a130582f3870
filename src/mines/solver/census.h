/*
 * Counts the layouts of a settled workboard in three stages, so that a caller can stop early.
 * SOLVER_INCOMPLETE from any stage means that memory or effort ran out, or it was cancelled.
 */
#ifndef MINES_SOLVER_CENSUS_H
#define MINES_SOLVER_CENSUS_H

#include "mines/solver/total.h"

/* Start from { 0 }. The results are the groups' chances, total.layouts and total.interior. */
struct census {
    struct effort effort;
    struct frontier frontier;
    struct layer_graph graph;
    struct total total;
};

/* Stage 1: finds the facts that hold whatever the total of mines. May set workboard->blame. */
enum solver_status census_survey(struct census *census, struct workboard *workboard);

/* After stage 1, whether the total of mines could prove more, or be impossible to meet. */
bool census_total_matters(const struct census *census, const struct workboard *workboard);

/* Stage 2: counts the layouts. */
enum solver_status census_count(struct census *census, const struct workboard *workboard);

/* Stage 3: gives every group its chance. */
enum solver_status census_share(struct census *census);

/* Settles a workboard on which an assumption has been marked, then runs stages 1 and 2. */
enum solver_status census_suppose(struct census *census, struct workboard *workboard);

/* Marks the certain groups on the workboard, which must then be settled. */
void census_mark(const struct census *census, struct workboard *workboard);

/* After stage 3, gives each spot its odds, and marks the certain ones, the interior's too. */
void census_take_odds(const struct census *census, struct workboard *workboard, double *odds);

/*
 * For a workboard that is too hard to survey: marks what small patches of numbers prove, then what
 * each region proves that is small enough. False if the position is impossible.
 */
bool census_salvage(struct census *census, struct workboard *workboard);

void census_free(struct census *census);

#endif
