/*
 * A link is a point where a side makes a four or an open three and also builds on another line.
 * Wins by threats run from link to link. Links are few, so they are found afresh in each position.
 */
#ifndef GOMOKU_ENGINE_LINKS_H
#define GOMOKU_ENGINE_LINKS_H

#include "gomoku/engine/sequels.h"

/* Where each family of a link's traits starts. */
enum {
    LINK_TRAITS_MAX = 1 + 2 * DIRECTIONS, /* of one link */
    LINK_GRADES = 0,                      /* its side's and the opponent's */
    LINK_SEQUELS = LINK_GRADES + FEATURE_GRADE_COUNT * FEATURE_GRADE_COUNT, /* of each line */
    LINK_TRAIT_COUNT = LINK_SEQUELS + SEQUEL_TRAIT_COUNT,
};

/* A bit for each line on which a stone there makes a two or better. */
static inline uint32_t link_lines(const struct position *position, enum side side, int cell)
{
    return shape_lines(position->crossings[cell][side], SHAPE_TWO);
}

static inline bool link_builds_twice(const struct position *position, enum side side, int cell)
{
    const uint32_t lines = link_lines(position, side, cell);

    return lines & (lines - 1);
}

static inline int link_grades_trait(const struct position *position, enum side side, int cell)
{
    return LINK_GRADES + position_worth(position, side, cell).grade * FEATURE_GRADE_COUNT +
           position_worth(position, !side, cell).grade;
}

/* Lists the traits of `side`'s link at `cell`, and returns their number: 0 if there is no link. */
static inline int link_traits(const struct position *position, enum side side, int cell,
                              int traits[LINK_TRAITS_MAX])
{
    int count = 0;

    if (!position_threat(position, side, cell) || !link_builds_twice(position, side, cell))
        return 0;
    traits[count++] = link_grades_trait(position, side, cell);
    for (uint32_t lines = link_lines(position, side, cell); lines; lines &= lines - 1) {
        const struct sequel_traits line =
            sequel_traits(position, side, cell, lowest_bit(lines) / SHAPE_BITS);

        traits[count++] = LINK_SEQUELS + line.best;
        traits[count++] = LINK_SEQUELS + line.block;
    }
    return count;
}

/*
 * Lists the cells of a side's links, and returns their number. One loop takes the threats of all
 * rows, since the end of a loop for each row could not be predicted.
 */
static ALWAYS_INLINE int links_list(const struct position *position, enum side side,
                                    int cells[GOMOKU_POINTS_MAX])
{
    const struct cell_set *where = position->where[side];
    struct cell_set threats;
    uint32_t rows = 0;
    int count = 0;

    UNROLLED
    for (int y = 0; y < GRID_SIDE; y++)
        threats.rows[y] = where[THREAT_THREE].rows[y] | where[THREAT_DOUBLE_THREE].rows[y] |
                          where[THREAT_FOUR].rows[y] | where[THREAT_FOUR_PLUS].rows[y] |
                          where[THREAT_FOUR_THREE].rows[y] | where[THREAT_OPEN_FOUR].rows[y];
    UNROLLED
    for (int y = 0; y < GRID_SIDE; y++)
        rows |= (uint32_t)(threats.rows[y] != 0) << y;
    while (rows) {
        const int y = lowest_bit(rows);
        const int cell = y * GRID_SIDE + lowest_bit(threats.rows[y]);

        threats.rows[y] &= threats.rows[y] - 1;
        rows &= rows - !threats.rows[y];
        cells[count] = cell;
        count += link_builds_twice(position, side, cell);
    }
    return count;
}

#endif
