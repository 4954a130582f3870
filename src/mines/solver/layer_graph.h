/*
 * The layouts of a region, as the paths through a graph with one layer for each group. Earlier
 * groups affect later ones only through the mines that each half-finished clue still needs, so a
 * node is one such list of needs. An edge puts some number of mines in the next group. A pass over
 * the graph costs about its edges, times the spread of mine totals if the pass counts layouts.
 *
 * Counts are only ever added, and multiplied by whole numbers, so a zero is always exact.
 */
#ifndef MINES_SOLVER_LAYER_GRAPH_H
#define MINES_SOLVER_LAYER_GRAPH_H

#include "mines/solver/route.h"

/* Limits on the graphs of all regions together, which bound the memory. */
enum { LAYER_GRAPH_EDGES_MAX = 700000, LAYER_GRAPH_COUNTS_MAX = 2500000 };

struct layer_graph_node {
    int fewest, most; /* mines on the paths that lead here */
    int counts;       /* where its counts start, one for each of those totals */
};

struct layer_graph_edge {
    int from, to;
    unsigned group : 24, mines : 8;
};

/* What the half-finished clues need, in four bits each. */
struct layer_graph_needs {
    uint64_t words[ROUTE_WIDTH_MAX / 16];
};

/* Start from { 0 }. */
struct layer_graph {
    struct layer_graph_node *nodes;
    struct layer_graph_edge *edges; /* in order of `from`, which is always less than `to` */
    double *counts;
    int node_count, edge_count, count_count;
    int blame; /* after SOLVER_IMPOSSIBLE, the spot of a clue */

    struct route route;
    struct layer_graph_needs *layers[2]; /* the nodes before and after a group */
    int *table;                          /* finds a node by its needs */
    int *slots;                          /* for each half-finished clue, its place in the needs */
    double *scratch;
    int node_capacity, edge_capacity, count_capacity, layer_capacities[2];
    int table_capacity, slot_capacity, scratch_capacity;
};

/* Forgets all graphs. */
void layer_graph_clear(struct layer_graph *graph);
void layer_graph_free(struct layer_graph *graph);

/*
 * Adds a region's graph, with no dead ends, and notes in its groups the facts that hold whatever
 * the total of mines. SOLVER_INCOMPLETE means that memory or effort ran out.
 */
enum solver_status layer_graph_build(struct layer_graph *graph, struct frontier *frontier,
                                     struct region *region, struct effort *effort);

#endif
