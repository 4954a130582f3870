/*
 * The order of a region's groups in its layer graph. A clue is half-finished from its first group
 * to its last, and the graph's cost is exponential in the number of clues half-finished at once.
 *
 * The order is greedy: finish next the clue that starts the fewest others. If the result looks
 * expensive, other starting clues are tried, and the order with the lowest estimate is kept.
 */
#ifndef MINES_SOLVER_ROUTE_H
#define MINES_SOLVER_ROUTE_H

#include "mines/solver/effort.h"
#include "mines/solver/frontier.h"

enum { ROUTE_WIDTH_MAX = 32 }; /* half-finished clues */

/* Start from { 0 }. */
struct route {
    int *groups; /* the result: each group of the region once */

    int *trial;
    bool *taken; /* for each group */
    int *left;   /* for each clue, its spots in groups that are not yet taken */
    int group_capacity, clue_capacity;
};

/* False if no order was found within ROUTE_WIDTH_MAX and the effort allowed. */
bool route_plan(struct route *route, const struct frontier *frontier, const struct region *region,
                struct effort *effort);
void route_free(struct route *route);

#endif
