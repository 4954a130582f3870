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

static int spread(const struct sweep_node *node)
{
    return node->most < 0 ? 0 : node->most - node->fewest + 1;
}

/* The counts at an edge's end that line up with those at its start. */
static double *counts_after(const struct sweep *sweep, struct sweep_edge edge)
{
    const struct sweep_node *to = &sweep->nodes[edge.to];

    return &sweep->counts[to->counts + sweep->nodes[edge.from].fewest + (int)edge.mines -
                          to->fewest];
}

static bool make_room(struct sweep *sweep, const struct region *region, struct effort *effort)
{
    enum { BATCH = 1 << 14 }; /* counts to clear at once */
    int first = sweep->count_count;

    for (int i = region->first_node; i <= region->last_node; i++) {
        sweep->nodes[i].counts = sweep->count_count;
        sweep->count_count += spread(&sweep->nodes[i]);
        if (sweep->count_count > SWEEP_COUNTS_MAX || !effort_spend(effort, 1))
            return false;
    }
    sweep->counts =
        memory_grow(sweep->counts, &sweep->count_capacity, sweep->count_count, sizeof(double));
    for (; first < sweep->count_count; first += BATCH) {
        int count = min_int(sweep->count_count - first, BATCH);

        memset(&sweep->counts[first], 0, (size_t)count * sizeof(double));
        if (!effort_spend(effort, count))
            return false;
    }
    return true;
}

bool paths_count(struct sweep *sweep, const struct frontier *frontier, const struct region *region,
                 struct effort *effort)
{
    if (!make_room(sweep, region, effort))
        return false;
    sweep->counts[sweep->nodes[region->first_node].counts] = 1;
    for (int i = region->first_edge; i < region->edge_end; i++) {
        struct sweep_edge edge = sweep->edges[i];
        const double *before = &sweep->counts[sweep->nodes[edge.from].counts];
        double *after = counts_after(sweep, edge);
        double factor = ways[frontier->groups[edge.group].size][edge.mines];
        int width = spread(&sweep->nodes[edge.from]);

        for (int k = 0; k < width; k++)
            after[k] += before[k] * factor;
        if (!effort_spend(effort, EDGE_WORK + width))
            return false;
    }

    /* With no dead ends, no count on the way is larger than the largest at the end. */
    for (int k = 0; k <= region->most - region->fewest; k++) {
        if (paths_totals(sweep, region)[k] > PATHS_MAX)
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
 * Takes the edges of one node, from `last` back, and returns the index before them. The node's
 * counts of the paths that lead to it give way to the weights of those that lead on.
 */
static int share_node(struct sweep *sweep, int first, int last, int size, struct shares *shares)
{
    int node = sweep->edges[last].from;
    double *before = &sweep->counts[sweep->nodes[node].counts];
    double *onward = sweep->scratch;
    int width = spread(&sweep->nodes[node]);
    int i = last;

    for (; i >= first && sweep->edges[i].from == node; i--) {
        int mines = (int)sweep->edges[i].mines;
        const double *after = counts_after(sweep, sweep->edges[i]);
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

bool paths_share(struct sweep *sweep, struct frontier *frontier, const struct region *region,
                 struct effort *effort)
{
    sweep->scratch =
        memory_grow(sweep->scratch, &sweep->scratch_capacity, region->most + 1, sizeof(double));
    for (int i = region->edge_end - 1; i >= region->first_edge;) {
        unsigned index = sweep->edges[i].group;
        struct group *group = &frontier->groups[index];
        struct shares shares = { 0, 0 };

        while (i >= region->first_edge && sweep->edges[i].group == index) {
            if (!effort_spend(effort,
                              2 * EDGE_WORK + 3 * spread(&sweep->nodes[sweep->edges[i].from])))
                return false;
            i = share_node(sweep, region->first_edge, i, group->size, &shares);
        }
        group->chance = paths_chance(shares.mine / (shares.mine + shares.safe), shares.mine > 0,
                                     shares.safe > 0);
    }
    return true;
}
