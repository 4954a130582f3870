/*
 * Sets of one to four numbers near the cell are tried, the simplest shapes first. A set proves the
 * cell if its numbers cannot all be met once the opposite is assumed. Cells that touch the same
 * numbers are interchangeable, so that search only chooses how many mines each such group holds.
 */
#include "mines/coach/pattern.h"

#include <stdlib.h>

#include "base/util.h"

enum {
    GROUPS = 1 << PATTERN_NUMBERS_MAX, /* a group is named by the set of numbers that it touches */
};

struct step {
    int x, y;
};

static const struct step sides[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };

struct logic pattern_logic(const struct sight *sight, const bool *mines)
{
    struct logic logic = logic_new(sight->size);

    for (int cell = 0; cell < mines_size_cells(sight->size); cell++) {
        if (!sight_is_covered(sight, cell))
            logic_open(&logic, cell, sight->cells[cell]);
        else if (mines && mines[cell])
            logic_settle(&logic, cell, FACT_MINE);
    }
    return logic;
}

static int moved(const struct logic *logic, int cell, struct step by, int times)
{
    const int width = logic->size.width;

    return mines_cell_at(logic->size, cell % width + by.x * times, cell / width + by.y * times);
}

static bool has_fact(const struct logic *logic, int cell, enum solver_fact fact)
{
    return cell != MINES_NO_CELL && logic->cells[cell].fact == fact;
}

/* Whether the groups from `group` on can hold just the mines that the numbers need. */
static bool can_meet(const int sizes[GROUPS], int group, struct pattern rest)
{
    if (group == 1 << rest.count) {
        for (int i = 0; i < rest.count; i++)
            if (rest.needs[i] != 0)
                return false;
        return true;
    }
    for (int mines = 0; mines <= sizes[group]; mines++) {
        if (can_meet(sizes, group + 1, rest))
            return true;
        for (int i = 0; i < rest.count; i++)
            if (group & 1 << i && --rest.needs[i] < 0)
                return false;
    }
    return false;
}

static int group_of(const struct logic *logic, const struct pattern *pattern, int cell)
{
    int group = 0;

    for (int i = 0; i < pattern->count; i++)
        group |= mines_cell_near(logic->size, pattern->numbers[i], cell) << i;
    return group;
}

static bool touches_known_mine(const struct logic *logic, int number)
{
    for (uint64_t rest = logic->cells[number].around; rest;)
        if (has_fact(logic, logic_take(logic, number, &rest), FACT_MINE))
            return true;
    return false;
}

/* Whether the pattern's numbers prove `cell`. Fills in all the rest but its kind. */
static bool proves(const struct logic *logic, int cell, struct pattern *pattern)
{
    const int own_group = group_of(logic, pattern, cell);
    int sizes[GROUPS] = { 0 };

    if (!own_group)
        return false;
    for (int i = 0; i < pattern->count; i++) {
        const int number = pattern->numbers[i];

        pattern->needs[i] = logic->cells[number].need;
        pattern->reduced |= touches_known_mine(logic, number);
        for (uint64_t rest = logic->cells[number].unsure; rest;) {
            const int group = group_of(logic, pattern, logic_take(logic, number, &rest));

            sizes[group] += group % (1 << i) == 0; /* counted by the first of its numbers */
        }
    }
    sizes[own_group]--;

    struct pattern mined = *pattern;
    for (int i = 0; i < mined.count; i++)
        mined.needs[i] -= own_group >> i & 1;
    pattern->mine = can_meet(sizes, 1, mined);
    return pattern->mine != can_meet(sizes, 1, *pattern);
}

/* Whether a number's unsure neighbours are just the three on one side of it. */
static bool faces_wall(const struct logic *logic, int number, struct step side)
{
    const int middle = PATCH_CENTRE + side.y * PATCH_ROW + side.x, along = side.x ? PATCH_ROW : 1;

    return logic->cells[number].unsure == (UINT64_C(1) << (middle - along) | UINT64_C(1) << middle |
                                           UINT64_C(1) << (middle + along));
}

/* The 1-2-1 or 1-2-2-1 that starts at `first` and has a wall on `side`; else PATTERN_NONE. */
static struct pattern line_from(const struct logic *logic, int first, struct step side)
{
    const struct step along = { abs(side.y), abs(side.x) };
    struct pattern line = { .count = 1, .numbers = { first } };

    while (logic->cells[first].need == 1 && line.count < PATTERN_NUMBERS_MAX) {
        const int number = moved(logic, first, along, line.count);

        if (!has_fact(logic, number, FACT_OPEN))
            break;
        line.numbers[line.count++] = number;
        if (logic->cells[number].need == 1 && line.count > 2)
            line.kind = line.count == 3 ? PATTERN_1_2_1 : PATTERN_1_2_2_1;
        if (logic->cells[number].need != 2 || !faces_wall(logic, number, side))
            break;
    }
    return line;
}

/* Finds a 1-2-1 or 1-2-2-1 that has `number` in it, and proves `cell`. */
static bool find_line(const struct logic *logic, int cell, int number, struct pattern *found)
{
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const struct step back = { -abs(sides[i].y), -abs(sides[i].x) };

        for (int steps = 0; steps < PATTERN_NUMBERS_MAX; steps++) {
            const int first = moved(logic, number, back, steps);

            if (!has_fact(logic, first, FACT_OPEN))
                break;
            *found = line_from(logic, first, sides[i]);
            if (found->kind != PATTERN_NONE && proves(logic, cell, found))
                return true;
        }
    }
    return false;
}

static bool side_by_side(const struct logic *logic, int a, int b)
{
    return mines_cell_distance(logic->size, a, b) == 1;
}

/* Whether `hole` has an unsure cell on either hand, and those are all that `front` touches. */
static bool is_hole(const struct logic *logic, int front, int hole)
{
    const int width = logic->size.width;
    const struct step hand = { hole / width - front / width, hole % width - front % width };

    return side_by_side(logic, front, hole) && patch_count(logic->cells[front].unsure) == 2 &&
           has_fact(logic, moved(logic, hole, hand, 1), FACT_UNSURE) &&
           has_fact(logic, moved(logic, hole, hand, -1), FACT_UNSURE);
}

static enum pattern_kind kind_of_pair(const struct logic *logic, int a, int b)
{
    if (is_hole(logic, a, b))
        return PATTERN_HOLE;
    if (!side_by_side(logic, a, b) || logic->cells[a].need != 1 || logic->cells[b].need > 2 ||
        is_hole(logic, b, a))
        return PATTERN_PAIR;
    return logic->cells[b].need == 1 ? PATTERN_1_1 : PATTERN_1_2;
}

/* A corner's middle number has the others beside it at a right angle, and a wall behind each. */
static enum pattern_kind kind_of_triple(const struct logic *logic, int a, int middle, int b)
{
    return side_by_side(logic, a, middle) && side_by_side(logic, middle, b) &&
                   mines_cell_distance(logic->size, a, b) == 2 &&
                   !has_fact(logic, a + b - middle, FACT_UNSURE) &&
                   patch_count(logic->cells[middle].unsure) == 5
               ? PATTERN_CORNER
               : PATTERN_CHAIN;
}

/* Makes `trial` the best so far, if it is simpler than that and proves the cell. */
static void offer(const struct logic *logic, int cell, struct pattern trial, struct pattern *best)
{
    const bool simpler = best->kind == PATTERN_NONE || trial.kind < best->kind;

    if ((simpler || (trial.kind == best->kind && best->reduced)) && proves(logic, cell, &trial) &&
        (simpler || !trial.reduced))
        *best = trial;
}

static void offer_pairs(const struct logic *logic, int cell, int number, struct pattern *best)
{
    for (uint64_t rest = logic_partners(logic, number); rest;) {
        const int pair[] = { number, logic_take(logic, number, &rest) };

        for (int first = 0; first < 2; first++) {
            const int a = pair[first], b = pair[1 - first];

            offer(logic, cell,
                  (struct pattern){ kind_of_pair(logic, a, b), .count = 2, .numbers = { a, b } },
                  best);
        }
    }
}

/* Offers `end` and `middle` with each other partner of `middle`. */
static void offer_triples(const struct logic *logic, int cell, int end, int middle,
                          struct pattern *best)
{
    for (uint64_t rest = logic_partners(logic, middle); rest;) {
        const int other = logic_take(logic, middle, &rest);

        if (other != end)
            offer(logic, cell,
                  (struct pattern){ kind_of_triple(logic, end, middle, other), .count = 3,
                                    .numbers = { end, middle, other } },
                  best);
    }
}

struct pattern pattern_find(const struct logic *logic, int cell)
{
    struct pattern best = { .kind = PATTERN_NONE }, line;
    int numbers[MINES_NEIGHBOURS_MAX], count = 0;

    for (uint64_t rest = logic->cells[cell].open; rest;)
        numbers[count++] = logic_take(logic, cell, &rest);
    for (int i = 0; i < count; i++)
        offer(logic, cell,
              (struct pattern){ PATTERN_SINGLE, .count = 1, .numbers = { numbers[i] } }, &best);
    if (best.kind != PATTERN_NONE)
        return best;

    for (int i = 0; i < count; i++) {
        if (find_line(logic, cell, numbers[i], &line))
            return line;
        offer_pairs(logic, cell, numbers[i], &best);
    }
    if (best.kind != PATTERN_NONE)
        return best;

    for (int i = 0; i < count; i++) {
        for (uint64_t rest = logic_partners(logic, numbers[i]); rest;) {
            const int partner = logic_take(logic, numbers[i], &rest);

            offer_triples(logic, cell, numbers[i], partner, &best);
            offer_triples(logic, cell, partner, numbers[i], &best);
        }
    }
    return best;
}
