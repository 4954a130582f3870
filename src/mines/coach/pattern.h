/* The names that players give to the common proofs. */
#ifndef MINES_COACH_PATTERN_H
#define MINES_COACH_PATTERN_H

#include "mines/solver/logic.h"

/* The digits in a name are the mines that each number still needs. */
enum pattern_kind {
    PATTERN_NONE,    /* it takes more than three numbers, or the count of mines, or is unproven */
    PATTERN_SINGLE,  /* one number alone */
    PATTERN_1_1,     /* side by side; one's cells are all shared, so the other's own are safe */
    PATTERN_1_2,     /* side by side; the 2's one own cell is a mine, and the 1's own are safe */
    PATTERN_1_2_1,   /* in a line along a wall of covered cells */
    PATTERN_1_2_2_1, /* in a line along a wall of covered cells */
    PATTERN_HOLE,    /* a number in a gap in a wall, and the number in front of the gap */
    PATTERN_PAIR,    /* any other two numbers */
    PATTERN_CORNER,  /* three numbers round a corner, such as 1-3-1 and 2-2-2 */
    PATTERN_CHAIN,   /* any other three numbers */
};

enum { PATTERN_NUMBERS_MAX = 4 };

struct pattern {
    enum pattern_kind kind;
    bool reduced; /* a known mine touches one of the numbers, so it shows more than it needs */
    bool mine;    /* the cell is proven a mine, rather than safe */
    int count;
    int numbers[PATTERN_NUMBERS_MAX]; /* their cells: in the name's order; a hole's is last */
    int needs[PATTERN_NUMBERS_MAX];
};

/* A sight's numbers, with `mines` (one for each cell, or NULL) settled. The caller frees it. */
struct logic pattern_logic(const struct sight *sight, const bool *mines);

/*
 * The simplest pattern that proves an unsure cell, taking only the settled cells as known. 1-2-1
 * and 1-2-2-1 come before the pairs that they are made of. The time does not grow with the board.
 */
struct pattern pattern_find(const struct logic *logic, int cell);

#endif
