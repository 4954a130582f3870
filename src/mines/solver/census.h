/* Counts the layouts of a settled chart, in stages, so that a caller pays only for what it needs.
 */
#ifndef MINES_SOLVER_CENSUS_H
#define MINES_SOLVER_CENSUS_H

#include "mines/solver/total.h"

/* Start from { 0 }. The results are the groups' chances, and the first members of `total`. */
struct census {
    struct effort effort;
    struct frontier frontier;
    struct sweep sweep;
    struct total total;
};

/* In all of these, SOLVER_INCOMPLETE stands for any lack of room or effort, or for cancelling. */

/* The first stage finds the facts that hold whatever the total of mines. It may set chart->blame.
 */
enum solver_status census_survey(struct census *census, struct chart *chart);

/* After it, whether the total could prove more, or be impossible to meet. */
bool census_total_matters(const struct census *census, const struct chart *chart);

/* The second stage counts the layouts, and the third gives every group its chance. */
enum solver_status census_count(struct census *census, const struct chart *chart);
enum solver_status census_share(struct census *census);

/* Settles a chart on which something has been supposed, then runs the first two stages. */
enum solver_status census_suppose(struct census *census, struct chart *chart);

/* Marks the certain groups on the chart, which then wants settling. */
void census_mark(const struct census *census, struct chart *chart);

/*
 * For a chart that is too hard to survey: marks all that small patches of numbers prove, and then
 * all that is proved by each region that is within reach. False if the chart is impossible.
 */
bool census_salvage(struct census *census, struct chart *chart);

void census_free(struct census *census);

#endif
