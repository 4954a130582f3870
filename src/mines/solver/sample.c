/*
 * The census counts the layouts from the groups up to the whole board, and a draw walks the same
 * way down: the frontier's total of mines, its split among the regions, a path back through each
 * region's graph, and the spots within each group. Every choice is weighted by the layouts that it
 * leaves, so all layouts are equally likely.
 */
#include "mines/solver/sample.h"

#include "mines/solver/census.h"

struct sampler {
    struct census census;
    struct workboard workboard;
    struct rng *rng;
};

/* A weighted choice among options that are offered one by one. Start from { 0 }. */
struct lottery {
    struct wide sum;
    int winner;
};

static void offer(struct lottery *lottery, int option, struct wide weight, struct rng *rng)
{
    if (wide_is_zero(weight))
        return;

    const bool first = wide_is_zero(lottery->sum);
    const double fraction = (double)(rng_next(rng) >> 11) * 0x1p-53;

    lottery->sum = wide_plus(lottery->sum, weight);
    if (first || fraction < wide_ratio(weight, lottery->sum))
        lottery->winner = option;
}

/* Settles the next of `spots` equal spots that hold `*mines` mines between them. */
static void deal_spot(struct sampler *sampler, int spot, int spots, int *mines)
{
    const bool mine = rng_below(sampler->rng, spots) < *mines;

    *mines -= mine;
    workboard_mark(&sampler->workboard, spot, mine ? FACT_MINE : FACT_SAFE);
}

static int binomial(int n, int k)
{
    int ways = 1;

    for (int i = 1; i <= k; i++)
        ways = ways * (n - k + i) / i;
    return ways;
}

/* The layouts of the groups up to an edge's own that take this edge and hold `mines` in all. */
static struct wide layouts_through(const struct census *census, struct layer_graph_edge edge,
                                   int mines)
{
    const struct layer_graph_node *from = &census->graph.nodes[edge.from];
    const int before = mines - (int)edge.mines;

    if (before < from->fewest || before > from->most)
        return (struct wide){ 0 };
    return wide_of(census->graph.counts[from->counts + before - from->fewest] *
                       binomial(census->frontier.groups[edge.group].size, (int)edge.mines),
                   0);
}

static void deal_region(struct sampler *sampler, const struct region *region, int mines)
{
    const struct layer_graph_edge *edges = sampler->census.graph.edges;
    int node = region->last_node;

    for (int i = region->edge_end - 1; i >= region->first_edge;) {
        const unsigned layer = edges[i].group;
        const struct group *group = &sampler->census.frontier.groups[layer];
        struct lottery lottery = { 0 };

        for (; i >= region->first_edge && edges[i].group == layer; i--) {
            if (edges[i].to == node)
                offer(&lottery, i, layouts_through(&sampler->census, edges[i], mines),
                      sampler->rng);
        }

        int here = (int)edges[lottery.winner].mines;
        node = edges[lottery.winner].from;
        mines -= here;
        for (int j = 0; j < group->size; j++)
            deal_spot(sampler, group->spots[j], group->size - j, &here);
    }
}

/* Deals the regions under a node of the total's tree, which hold the mines of its term `term`. */
static void deal_node(struct sampler *sampler, int node, int term)
{
    const struct total *total = &sampler->census.total;
    const struct frontier *frontier = &sampler->census.frontier;

    if (node < frontier->region_count) {
        deal_region(sampler, &frontier->regions[node], total->nodes[node].fewest + term);
        return;
    }

    const int child = 2 * (node - frontier->region_count);
    const struct total_node a = total->nodes[child];
    const struct total_node b = total->nodes[child + 1];
    struct lottery lottery = { 0 };

    for (int i = max_int(0, term - b.spread + 1); i < a.spread && i <= term; i++)
        offer(&lottery, i,
              wide_times(total->terms[a.terms + i].count, total->terms[b.terms + term - i].count),
              sampler->rng);
    deal_node(sampler, child, lottery.winner);
    deal_node(sampler, child + 1, term - lottery.winner);
}

static void deal_frontier(struct sampler *sampler)
{
    const struct total *total = &sampler->census.total;
    const struct total_node root = total->nodes[total->node_count - 1];
    const struct total_term *terms = &total->terms[root.terms];
    struct lottery lottery = { 0 };

    for (int i = 0; i < root.spread; i++)
        offer(&lottery, i, wide_times(terms[i].count, terms[i].weight), sampler->rng);
    deal_node(sampler, total->node_count - 1, lottery.winner);
}

/* Deals the mines that the frontier has left to the interior, and reads off the whole layout. */
static struct mines_field deal_interior(struct sampler *sampler)
{
    struct workboard *workboard = &sampler->workboard;
    struct mines_field field = mines_field_new(workboard->size);
    int mines = workboard->mines_left;

    for (int spot = 0; spot < workboard->spot_count; spot++) {
        if (workboard_is_unknown(workboard, spot))
            deal_spot(sampler, spot, workboard->unknown, &mines);
        if (workboard->spots[spot].state == FACT_MINE)
            mines_field_add(&field, workboard_cell(workboard, spot));
    }
    field.laid = true;
    return field;
}

/* False if the cell is open, or was given before, and disagrees. */
static bool impose(struct workboard *workboard, struct sample_condition condition)
{
    const int width = workboard->size.width;
    const int spot = workboard_spot(workboard, condition.cell % width, condition.cell / width);

    if (workboard_is_unknown(workboard, spot))
        workboard_mark(workboard, spot, condition.mine ? FACT_MINE : FACT_SAFE);
    return (workboard->spots[spot].state == FACT_MINE) == condition.mine;
}

enum solver_status sample_layout(struct sample_request request, struct rng *rng,
                                 struct mines_field *field)
{
    struct sampler sampler = { .rng = rng };
    bool agreed = true;

    sampler.census.effort.limit = request.work ? request.work : SOLVER_WORK_DEFAULT;
    workboard_load(&sampler.workboard, request.sight);
    for (int i = 0; i < request.condition_count && agreed; i++)
        agreed = impose(&sampler.workboard, request.conditions[i]);

    const enum solver_status status =
        agreed ? census_suppose(&sampler.census, &sampler.workboard) : SOLVER_IMPOSSIBLE;

    if (status == SOLVER_EXACT) {
        if (sampler.census.frontier.region_count > 0)
            deal_frontier(&sampler);
        *field = deal_interior(&sampler);
    }
    census_free(&sampler.census);
    workboard_free(&sampler.workboard);
    return status;
}
