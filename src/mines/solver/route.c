#include "mines/solver/route.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    STARTS_MAX = 48,
    STATES_PER_TRY = 60, /* for each group: roughly the cost of another try */
    CLUE_WORK = 30,
    SMALL_REGION = 8, /* with so few groups, any order will do */
};

/* One try at an order. */
struct walk {
    struct route *route;
    const struct frontier *frontier;
    int started[ROUTE_WIDTH_MAX + MINES_NEIGHBOURS_MAX]; /* half-finished clues, oldest first */
    int width, length;
    double cost; /* an estimate of the graph's states */
};

/* How many different needs a half-finished clue can be left with. */
static int needs_of(const struct clue *clue, int left)
{
    return min_int(clue->need, left) - max_int(clue->need - (clue->cells - left), 0) + 1;
}

static void take(struct walk *walk, int index)
{
    const struct group *group = &walk->frontier->groups[index];
    const struct clue *clues = walk->frontier->clues;
    int *left = walk->route->left;
    int width = 0;
    double states = 1;

    walk->route->taken[index] = true;
    walk->route->trial[walk->length++] = index;
    for (int i = 0; i < group->clue_count; i++) {
        int clue = group->clues[i];

        if (left[clue] == clues[clue].cells)
            walk->started[walk->width++] = clue;
        left[clue] -= group->size;
    }
    if (walk->width > ROUTE_WIDTH_MAX)
        walk->cost = INFINITY;
    for (int i = 0; i < walk->width; i++) {
        int clue = walk->started[i];

        if (left[clue] > 0) {
            walk->started[width++] = clue;
            states *= needs_of(&clues[clue], left[clue]);
        }
    }
    walk->width = width;
    walk->cost += states;
}

/* The cost of finishing a clue: mainly the clues that it would start, then the groups it takes. */
static int price(const struct walk *walk, const struct clue *clue)
{
    const struct frontier *frontier = walk->frontier;
    int price = 0;

    for (int i = 0; i < clue->group_count; i++) {
        const struct group *group = &frontier->groups[clue->groups[i]];

        if (walk->route->taken[clue->groups[i]])
            continue;
        price++;
        for (int j = 0; j < group->clue_count; j++) {
            int left = walk->route->left[group->clues[j]];

            if (left == frontier->clues[group->clues[j]].cells)
                price += 2;
            else if (left == group->size)
                price -= 2;
        }
    }
    return price;
}

static int cheapest_clue(const struct walk *walk)
{
    int best = walk->started[0];
    int best_price = INT_MAX;

    for (int i = 0; i < walk->width && walk->width > 1; i++) {
        int asked = price(walk, &walk->frontier->clues[walk->started[i]]);

        if (asked < best_price) {
            best = walk->started[i];
            best_price = asked;
        }
    }
    return best;
}

/* Leaves an order in route->trial and returns its cost, or gives up at `bound` and returns that. */
static double try_from(struct walk walk, const struct region *region, int start, double bound,
                       struct effort *effort)
{
    struct route *route = walk.route;

    memset(&route->taken[region->first_group], 0, (size_t)region->group_count * sizeof(bool));
    for (int i = region->first_clue; i < region->first_clue + region->clue_count; i++)
        route->left[i] = walk.frontier->clues[i].cells;
    effort->done += region->clue_count;
    for (int next = start;; next = cheapest_clue(&walk)) {
        const struct clue *clue = &walk.frontier->clues[next];

        for (int i = 0; i < clue->group_count && walk.cost < bound; i++) {
            if (!route->taken[clue->groups[i]])
                take(&walk, clue->groups[i]);
        }
        if (walk.cost >= bound || !effort_spend(effort, CLUE_WORK * (walk.width + 1)))
            return bound;
        if (walk.width == 0)
            return walk.cost;
    }
}

static void make_room(struct route *route, const struct frontier *frontier)
{
    if (frontier->group_capacity > route->group_capacity) {
        size_t count = (size_t)frontier->group_capacity;

        route->group_capacity = frontier->group_capacity;
        route->groups = memory_resize(route->groups, count, sizeof(int));
        route->trial = memory_resize(route->trial, count, sizeof(int));
        route->taken = memory_resize(route->taken, count, sizeof(bool));
    }
    route->left =
        memory_grow(route->left, &route->clue_capacity, frontier->clue_count, sizeof(int));
}

bool route_plan(struct route *route, const struct frontier *frontier, const struct region *region,
                struct effort *effort)
{
    int starts = min_int(region->clue_count, STARTS_MAX);
    double best = INFINITY;

    make_room(route, frontier);
    if (region->group_count <= SMALL_REGION && region->clue_count <= ROUTE_WIDTH_MAX) {
        for (int i = 0; i < region->group_count; i++)
            route->groups[i] = region->first_group + i;
        return true;
    }

    /* The last clue is the furthest from the first, so it is likely to be at an end. */
    for (int i = 0; i < starts && best > (double)STATES_PER_TRY * i * region->group_count; i++) {
        int start = region->first_clue + region->clue_count - 1 - i * region->clue_count / starts;
        struct walk walk = { .route = route, .frontier = frontier };
        double cost = try_from(walk, region, start, best, effort);

        if (cost < best) {
            best = cost;
            memcpy(route->groups, route->trial, (size_t)region->group_count * sizeof(int));
        }
    }
    return best < INFINITY;
}

void route_free(struct route *route)
{
    free(route->groups);
    free(route->trial);
    free(route->taken);
    free(route->left);
    *route = (struct route){ 0 };
}
