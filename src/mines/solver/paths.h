/* Counts the paths through a region's graph, and works out each group's odds from them. */
#ifndef MINES_SOLVER_PATHS_H
#define MINES_SOLVER_PATHS_H

#include "mines/solver/layer_graph.h"

/* The most layouts that one region may have with one total: it leaves room for their weights. */
#define PATHS_MAX 0x1p900

/* Counts the region's layouts for each total of mines. False if memory or effort runs out. */
bool paths_count(struct layer_graph *graph, const struct frontier *frontier,
                 const struct region *region, struct effort *effort);

/* The counts of paths_count(), for region->fewest to region->most mines, until its next call. */
static inline double *paths_totals(const struct layer_graph *graph, const struct region *region)
{
    return &graph->counts[graph->nodes[region->last_node].counts];
}

/*
 * Gives each group its chance. The caller must first replace each of paths_totals() with the weight
 * of one layout with that total. Overwrites the counts. False if the effort runs out.
 */
bool paths_share(struct layer_graph *graph, struct frontier *frontier, const struct region *region,
                 struct effort *effort);

/* A chance whose certainty comes from the two flags alone, however `odds` was rounded. */
struct chance paths_chance(double odds, bool ever_mine, bool ever_safe);

#endif
