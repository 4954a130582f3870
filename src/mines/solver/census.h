/* Counts the layouts of a settled workboard, in stages, so that a caller pays only for what it
 * needs.
 */
#ifndef MINES_SOLVER_CENSUS_H
#define MINES_SOLVER_CENSUS_H

#include "mines/solver/total.h"

/* Start from { 0 }. The results are the groups' chances, and the first members of `total`. */
struct census {
    struct effort effort;
    struct frontier frontier;
    struct layer_graph graph;
    struct total total;
};

/* In all of these, SOLVER_INCOMPLETE stands for any lack of room or effort, or for cancelling. */

/* The first stage finds the facts that hold whatever the total of mines. It may set
 * workboard->blame.
 */
enum solver_status census_survey(struct census *census, struct workboard *workboard);

/* After it, whether the total could prove more, or be impossible to meet. */
bool census_total_matters(const struct census *census, const struct workboard *workboard);

/* The second stage counts the layouts, and the third gives every group its chance. */
enum solver_status census_count(struct census *census, const struct workboard *workboard);
enum solver_status census_share(struct census *census);

/* Settles a workboard on which something has been supposed, then runs the first two stages. */
enum solver_status census_suppose(struct census *census, struct workboard *workboard);

/* Marks the certain groups on the workboard, which then wants settling. */
void census_mark(const struct census *census, struct workboard *workboard);

/*
 * For a workboard that is too hard to survey: marks all that small patches of numbers prove, and
 * then all that is proved by each region that is within reach. False if the workboard is
 * impossible.
 */
bool census_salvage(struct census *census, struct workboard *workboard);

void census_free(struct census *census);

#endif
