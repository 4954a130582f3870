/* Counts the paths through a region's graph, forwards, and shares them out among its groups. */
#ifndef MINES_SOLVER_PATHS_H
#define MINES_SOLVER_PATHS_H

#include "mines/solver/layer_graph.h"

/* The most layouts that one region may have with one total: it leaves room for their weights. */
#define PATHS_MAX 0x1p900

/* Counts the region's layouts for each total of mines. False for lack of room or effort. */
bool paths_count(struct layer_graph *graph, const struct frontier *frontier,
                 const struct region *region, struct effort *effort);

/* Those counts, from region->fewest mines to region->most. They move at the next paths_count(). */
static inline double *paths_totals(const struct layer_graph *graph, const struct region *region)
{
    return &graph->counts[graph->nodes[region->last_node].counts];
}

/*
 * Gives each group its chance, once the caller has replaced each of the totals with the weight of
 * one such layout. It uses the counts up. False for lack of effort.
 */
bool paths_share(struct layer_graph *graph, struct frontier *frontier, const struct region *region,
                 struct effort *effort);

/* A chance whose certainty comes from the two flags alone, however `odds` was rounded. */
struct chance paths_chance(double odds, bool ever_mine, bool ever_safe);

#endif
