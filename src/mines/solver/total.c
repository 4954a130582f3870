#include "mines/solver/total.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { TERM_WORK = 4 };

static void learn_factorials(struct total *total, int largest)
{
    total->factorials = memory_grow(total->factorials, &total->factorial_capacity, largest + 1,
                                    sizeof(struct wide));
    for (int n = total->factorial_count; n <= largest; n++) {
        total->factorials[n] =
            n == 0 ? wide_of(1, 0) : wide_times(total->factorials[n - 1], wide_of(n, 0));
        total->factorial_count++;
    }
}

static struct wide choose(const struct total *total, int n, int k)
{
    const struct wide *factorials = total->factorials;

    if (k < 0 || k > n)
        return (struct wide){ 0 };
    return wide_over(factorials[n], wide_times(factorials[k], factorials[n - k]));
}

static void add_product(struct wide *sum, struct wide a, struct wide b)
{
    *sum = wide_plus(*sum, wide_times(a, b));
}

/* Adds a node and returns its terms, all zero, which are valid until the next node is added. */
static struct total_term *add_node(struct total *total, int fewest, int spread)
{
    int first = total->term_count;

    total->nodes[total->node_count++] = (struct total_node){ fewest, spread, first };
    total->term_count += spread;
    total->terms = memory_grow(total->terms, &total->term_capacity, total->term_count,
                               sizeof(struct total_term));
    return memset(&total->terms[first], 0, (size_t)spread * sizeof(struct total_term));
}

/* The parent of nodes 2i and 2i + 1 comes i places after the last leaf. */
static bool multiply(struct total *total, struct effort *effort)
{
    for (int child = 0; child + 1 < total->node_count; child += 2) {
        struct total_node a = total->nodes[child];
        struct total_node b = total->nodes[child + 1];
        struct total_term *product = add_node(total, a.fewest + b.fewest, a.spread + b.spread - 1);

        for (int i = 0; i < a.spread; i++) {
            struct wide count = total->terms[a.terms + i].count;

            for (int j = 0; j < b.spread; j++)
                add_product(&product[i + j].count, count, total->terms[b.terms + j].count);
            if (!effort_spend(effort, TERM_WORK * b.spread))
                return false;
        }
    }
    return true;
}

static enum solver_status weigh_root(struct total *total, int interior, int mines_left)
{
    struct total_node root = total->nodes[total->node_count - 1];
    struct wide mine = { 0 };
    struct wide safe = { 0 };

    learn_factorials(total, interior);
    total->layouts = (struct wide){ 0 };
    for (int i = 0; i < root.spread; i++) {
        struct total_term *term = &total->terms[root.terms + i];
        int rest = mines_left - root.fewest - i;

        term->weight = choose(total, interior, rest);

        struct wide layouts = wide_times(term->count, term->weight);

        if (!wide_is_zero(layouts)) {
            total->layouts = wide_plus(total->layouts, layouts);
            add_product(&mine, layouts, wide_of(rest, 0));
            add_product(&safe, layouts, wide_of(interior - rest, 0));
        }
    }
    if (wide_is_zero(total->layouts))
        return SOLVER_IMPOSSIBLE;
    total->interior = (struct chance){ FACT_UNSURE, 1 };
    if (interior > 0)
        total->interior = paths_chance(wide_ratio(mine, wide_plus(mine, safe)), !wide_is_zero(mine),
                                       !wide_is_zero(safe));
    return SOLVER_EXACT;
}

enum solver_status total_count(struct total *total, const struct workboard *workboard,
                               const struct frontier *frontier, const struct layer_graph *graph,
                               struct effort *effort)
{
    total->node_count = total->term_count = 0;
    total->nodes = memory_grow(total->nodes, &total->node_capacity, 2 * frontier->region_count + 1,
                               sizeof(struct total_node));
    for (int i = 0; i < frontier->region_count; i++) {
        const struct region *region = &frontier->regions[i];
        int spread = region->most - region->fewest + 1;
        struct total_term *terms = add_node(total, region->fewest, spread);

        for (int k = 0; k < spread; k++)
            terms[k].count = wide_of(paths_totals(graph, region)[k], 0);
    }
    if (frontier->region_count == 0)
        add_node(total, 0, 1)->count = wide_of(1, 0);
    if (!multiply(total, effort))
        return SOLVER_INCOMPLETE;
    return weigh_root(total, workboard->unknown - frontier->cells, workboard->mines_left);
}

/* A child's weights are its parent's, summed over all that its sibling can hold. */
static bool hand_down(struct total *total, int parent, int child, struct effort *effort)
{
    const struct total_term *above = &total->terms[total->nodes[parent].terms];
    struct total_node a = total->nodes[child];
    struct total_node b = total->nodes[child + 1];

    for (int i = 0; i < a.spread; i++) {
        struct total_term *first = &total->terms[a.terms + i];

        for (int j = 0; j < b.spread; j++) {
            struct total_term *second = &total->terms[b.terms + j];

            add_product(&first->weight, above[i + j].weight, second->count);
            add_product(&second->weight, above[i + j].weight, first->count);
        }
        if (!effort_spend(effort, 2 * TERM_WORK * b.spread))
            return false;
    }
    return true;
}

/*
 * A term's weight as a share of the board's layouts, so at most 1. A weight too small for a double
 * is rounded up, never to zero; even PATHS_MAX such layouts are too light to show in any odds.
 */
static double plain_weight(const struct total *total, const struct total_term *term)
{
    if (wide_is_zero(term->count) || wide_is_zero(term->weight))
        return 0;

    double weight = wide_ratio(term->weight, total->layouts);

    return weight < DBL_MIN ? DBL_MIN : weight;
}

bool total_weigh(struct total *total, const struct frontier *frontier, struct layer_graph *graph,
                 struct effort *effort)
{
    int leaves = (total->node_count + 1) / 2;

    for (int parent = total->node_count - 1; parent >= leaves; parent--) {
        if (!hand_down(total, parent, 2 * (parent - leaves), effort))
            return false;
    }
    for (int i = 0; i < frontier->region_count; i++) {
        double *weights = paths_totals(graph, &frontier->regions[i]);

        for (int k = 0; k < total->nodes[i].spread; k++)
            weights[k] = plain_weight(total, &total->terms[total->nodes[i].terms + k]);
    }
    return true;
}

void total_free(struct total *total)
{
    free(total->nodes);
    free(total->terms);
    free(total->factorials);
    *total = (struct total){ 0 };
}
