#include "mines/coach/suppose.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/solver/census.h"

enum { SUPPOSE_WORK = 100 * 1000 * 1000 }; /* for one question */

struct supposition {
    const struct sight *sight;
    struct workboard workboard;
    struct census census;
};

static int spot_of(const struct workboard *workboard, int cell)
{
    return workboard_spot(workboard, cell % workboard->size.width, cell / workboard->size.width);
}

/* Counts the layouts in which each of the cells is `fact`. */
static enum solver_status count_with(struct supposition *self, const int *cells, int count,
                                     enum solver_fact fact)
{
    workboard_load(&self->workboard, self->sight);
    for (int i = 0; i < count; i++)
        workboard_mark(&self->workboard, spot_of(&self->workboard, cells[i]), fact);
    return census_suppose(&self->census, &self->workboard);
}

static void supposition_free(struct supposition *self)
{
    workboard_free(&self->workboard);
    census_free(&self->census);
}

double suppose_all_safe(const struct sight *sight, const int *cells, int count)
{
    struct supposition self = { .sight = sight, .census.effort.limit = SUPPOSE_WORK };
    double chance = -1;

    if (count_with(&self, NULL, 0, FACT_SAFE) == SOLVER_EXACT) {
        const struct wide all = self.census.total.layouts;
        const enum solver_status status = count_with(&self, cells, count, FACT_SAFE);

        if (status == SOLVER_EXACT)
            chance = wide_ratio(self.census.total.layouts, all);
        else if (status == SOLVER_IMPOSSIBLE)
            chance = 0;
    }
    supposition_free(&self);
    return chance;
}

static bool touches_a_number(const struct sight *sight, int cell)
{
    int around[MINES_NEIGHBOURS_MAX];

    for (int i = mines_neighbours(sight->size, cell, around); i-- > 0;)
        if (!sight_is_covered(sight, around[i]))
            return true;
    return false;
}

/* Fills in what is certain of every cell once `cell` is `fact`. False if that is too hard. */
static bool find_facts(struct supposition *self, int cell, enum solver_fact fact, uint8_t *facts)
{
    if (count_with(self, &cell, 1, fact) != SOLVER_EXACT ||
        census_share(&self->census) != SOLVER_EXACT)
        return false;
    census_mark(&self->census, &self->workboard);
    for (int other = 0; other < mines_size_cells(self->sight->size); other++) {
        facts[other] = self->workboard.spots[spot_of(&self->workboard, other)].state;
        if (facts[other] == FACT_UNSURE && !touches_a_number(self->sight, other))
            facts[other] = (uint8_t)self->census.total.interior.fact;
    }
    return true;
}

/* 1 if the cell is a mine in the first arrangement and safe in the second; -1 for the reverse. */
static int swing_of(const uint8_t *first, const uint8_t *second, int cell)
{
    return (first[cell] == FACT_MINE && second[cell] == FACT_SAFE) -
           (first[cell] == FACT_SAFE && second[cell] == FACT_MINE);
}

static bool look_alike(struct mines_size size, const uint8_t *first, const uint8_t *second)
{
    int balance = 0;

    for (int cell = 0; cell < mines_size_cells(size); cell++) {
        int around[MINES_NEIGHBOURS_MAX];
        int difference = 0;

        balance += swing_of(first, second, cell);
        if (swing_of(first, second, cell) ||
            (first[cell] == FACT_MINE && second[cell] == FACT_MINE))
            continue;
        for (int i = mines_neighbours(size, cell, around); i-- > 0;)
            difference += swing_of(first, second, around[i]);
        if (difference != 0)
            return false;
    }
    return balance == 0;
}

bool suppose_fifty_fifty(const struct sight *sight, int cell)
{
    const size_t cells = (size_t)mines_size_cells(sight->size);
    struct supposition self = { .sight = sight, .census.effort.limit = SUPPOSE_WORK };
    uint8_t *if_mine = memory_alloc(cells, 1), *if_safe = memory_alloc(cells, 1);
    const bool alike = find_facts(&self, cell, FACT_MINE, if_mine) &&
                       find_facts(&self, cell, FACT_SAFE, if_safe) &&
                       look_alike(sight->size, if_mine, if_safe);

    free(if_mine);
    free(if_safe);
    supposition_free(&self);
    return alike;
}
