#include "mines/solver/paths.h"

#include <float.h>
#include <string.h>

#include "base/memory.h"

enum { EDGE_WORK = 8 };

/* The ways to put mines in a group, by its size. */
static const double ways[MINES_NEIGHBOURS_MAX + 1][MINES_NEIGHBOURS_MAX + 1] = {
    { 1 },
    { 1, 1 },
    { 1, 2, 1 },
    { 1, 3, 3, 1 },
    { 1, 4, 6, 4, 1 },
    { 1, 5, 10, 10, 5, 1 },
    { 1, 6, 15, 20, 15, 6, 1 },
    { 1, 7, 21, 35, 35, 21, 7, 1 },
    { 1, 8, 28, 56, 70, 56, 28, 8, 1 },
};

static int spread(const struct layer_graph_node *node)
{
    return node->most < 0 ? 0 : node->most - node->fewest + 1;
}

/* The counts at an edge's end that line up with those at its start. */
static double *counts_after(const struct layer_graph *graph, struct layer_graph_edge edge)
{
    const struct layer_graph_node *to = &graph->nodes[edge.to];

    return &graph->counts[to->counts + graph->nodes[edge.from].fewest + (int)edge.mines -
                          to->fewest];
}

static bool make_room(struct layer_graph *graph, const struct region *region, struct effort *effort)
{
    enum { BATCH = 1 << 14 }; /* counts to clear at once */
    int first = graph->count_count;

    for (int i = region->first_node; i <= region->last_node; i++) {
        graph->nodes[i].counts = graph->count_count;
        graph->count_count += spread(&graph->nodes[i]);
        if (graph->count_count > LAYER_GRAPH_COUNTS_MAX || !effort_spend(effort, 1))
            return false;
    }
    graph->counts =
        memory_grow(graph->counts, &graph->count_capacity, graph->count_count, sizeof(double));
    for (; first < graph->count_count; first += BATCH) {
        int count = min_int(graph->count_count - first, BATCH);

        memset(&graph->counts[first], 0, (size_t)count * sizeof(double));
        if (!effort_spend(effort, count))
            return false;
    }
    return true;
}

bool paths_count(struct layer_graph *graph, const struct frontier *frontier,
                 const struct region *region, struct effort *effort)
{
    if (!make_room(graph, region, effort))
        return false;
    graph->counts[graph->nodes[region->first_node].counts] = 1;
    for (int i = region->first_edge; i < region->edge_end; i++) {
        struct layer_graph_edge edge = graph->edges[i];
        const double *before = &graph->counts[graph->nodes[edge.from].counts];
        double *after = counts_after(graph, edge);
        double factor = ways[frontier->groups[edge.group].size][edge.mines];
        int width = spread(&graph->nodes[edge.from]);

        for (int k = 0; k < width; k++)
            after[k] += before[k] * factor;
        if (!effort_spend(effort, EDGE_WORK + width))
            return false;
    }

    /* With no dead ends, no count on the way is larger than the largest at the end. */
    for (int k = 0; k <= region->most - region->fewest; k++) {
        if (paths_totals(graph, region)[k] > PATHS_MAX)
            return false;
    }
    return true;
}

struct chance paths_chance(double odds, bool ever_mine, bool ever_safe)
{
    const double nearly_one = 1 - DBL_EPSILON;

    if (!ever_mine || !ever_safe)
        return ever_mine ? (struct chance){ FACT_MINE, 1 } : (struct chance){ FACT_SAFE, 0 };
    if (odds < DBL_MIN || odds > nearly_one)
        odds = odds < DBL_MIN ? DBL_MIN : nearly_one;
    return (struct chance){ FACT_UNSURE, odds };
}

/* The weight of a group's spots that hold a mine, and of those that do not, over all layouts. */
struct shares {
    double mine, safe;
};

/*
 * Processes the edges of one node, from `last` back, and returns the index before them. The node's
 * counts of incoming paths are replaced by the weights of its outgoing paths.
 */
static int share_node(struct layer_graph *graph, int first, int last, int size,
                      struct shares *shares)
{
    int node = graph->edges[last].from;
    double *before = &graph->counts[graph->nodes[node].counts];
    double *onward = graph->scratch;
    int width = spread(&graph->nodes[node]);
    int i = last;

    for (; i >= first && graph->edges[i].from == node; i--) {
        int mines = (int)graph->edges[i].mines;
        const double *after = counts_after(graph, graph->edges[i]);
        double through = 0;

        for (int k = 0; k < width; k++) {
            double weight = after[k] * ways[size][mines];

            through += before[k] * weight;
            onward[k] = i == last ? weight : onward[k] + weight;
        }
        shares->mine += through * mines;
        shares->safe += through * (size - mines);
    }
    memcpy(before, onward, (size_t)width * sizeof(double));
    return i;
}

bool paths_share(struct layer_graph *graph, struct frontier *frontier, const struct region *region,
                 struct effort *effort)
{
    graph->scratch =
        memory_grow(graph->scratch, &graph->scratch_capacity, region->most + 1, sizeof(double));
    for (int i = region->edge_end - 1; i >= region->first_edge;) {
        unsigned index = graph->edges[i].group;
        struct group *group = &frontier->groups[index];
        struct shares shares = { 0, 0 };

        while (i >= region->first_edge && graph->edges[i].group == index) {
            if (!effort_spend(effort,
                              2 * EDGE_WORK + 3 * spread(&graph->nodes[graph->edges[i].from])))
                return false;
            i = share_node(graph, region->first_edge, i, group->size, &shares);
        }
        group->chance = paths_chance(shares.mine / (shares.mine + shares.safe), shares.mine > 0,
                                     shares.safe > 0);
    }
    return true;
}
