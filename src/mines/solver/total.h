/*
 * Combines the regions through the total of mines. A region's counts are a polynomial in its mines,
 * and the frontier's are their product, which is taken pairwise, up a tree. With k mines on the
 * frontier, the interior takes the rest in C(interior, left - k) ways. Those weights go back down
 * the tree, to give the weight of each region's layouts. The time is the square of the spread of k,
 * and the memory is that spread times the tree's depth.
 */
#ifndef MINES_SOLVER_TOTAL_H
#define MINES_SOLVER_TOTAL_H

#include "mines/solver/paths.h"
#include "mines/solver/wide.h"

struct total_node {
    int fewest, spread;
    int terms; /* where its terms start, one for each total from `fewest` up */
};

struct total_term {
    struct wide count, weight;
};

/* Start from { 0 }. */
struct total {
    struct wide layouts;    /* of the whole board */
    struct chance interior; /* of each unknown spot that touches no number */

    struct total_node *nodes; /* a leaf for each region, then their parents in turn */
    struct total_term *terms;
    struct wide *factorials;
    int node_count, term_count, factorial_count;
    int node_capacity, term_capacity, factorial_capacity;
};

/* Sets `layouts` and `interior` from counted regions. SOLVER_INCOMPLETE if effort runs out. */
enum solver_status total_count(struct total *total, const struct workboard *workboard,
                               const struct frontier *frontier, const struct layer_graph *graph,
                               struct effort *effort);

/* After total_count(), makes each region ready for paths_share(). False if effort runs out. */
bool total_weigh(struct total *total, const struct frontier *frontier, struct layer_graph *graph,
                 struct effort *effort);

void total_free(struct total *total);

#endif
