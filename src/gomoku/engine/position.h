/*
 * A position that knows, for every empty point and both sides, what a stone there would make. One
 * side's four shapes at a point, packed into 16 bits, are called its crossing.
 *
 * Points are cells of a 32x32 grid with a wall round the board, so that every row, column and
 * diagonal fits a 64-bit word. A move changes one shape each of at most 32 cells (40 where an
 * overline does not win), whatever the size of the board; the old shapes go into a journal, from
 * which undo puts them back.
 */
#ifndef GOMOKU_ENGINE_POSITION_H
#define GOMOKU_ENGINE_POSITION_H

#include <stdbool.h>
#include <stdint.h>

#include "gomoku/board.h"
#include "gomoku/engine/hot.h"
#include "gomoku/engine/shape.h"

enum {
    GRID_SIDE = 32,
    GRID_MARGIN = 5,
    GRID_CELLS = GRID_SIDE * GRID_SIDE,
    POSITION_CHANGES_MAX = DIRECTIONS * 2 * SHAPE_WIDE_REACH + 1, /* by one move */
    POSITION_JOURNAL_MAX = GOMOKU_POINTS_MAX * POSITION_CHANGES_MAX,
    NO_CELL = 0, /* in the wall */
};

/* A set of cells: a word for each row of the grid, a bit for each column. */
struct cell_set {
    uint32_t rows[GRID_SIDE];
};

/* Both sides' crossings at one cell, to be worked on as one number. */
union crossing_pair {
    uint16_t sides[SIDE_COUNT];
    uint32_t both;
};

/*
 * What a cell offers each side along each line, in bytes that can be compared all at once. Each is
 * the side's tier on the line, in units of SEQUEL_TIER, plus a grade.
 */
struct prospect {
    _Alignas(16) struct {
        uint8_t sequels[DIRECTIONS]; /* the grade is that of the side's other three lines */
        uint8_t blocks[DIRECTIONS];  /* the grade is the opponent's */
    } sides[SIDE_COUNT];
};

/* The strongest threat, short of a four, that the side to move faces. */
enum pressure {
    PRESSURE_NONE,
    PRESSURE_FORK,  /* it can make two threats at once */
    PRESSURE_THREE, /* it can make an open four */
    PRESSURE_COUNT,
};

/* About 630 KB, most of it journal. It owns nothing, and may be copied. */
struct position {
    struct shape_tables tables;
    enum gomoku_rule rule;
    int size;
    enum side side; /* to move */
    int empties;
    int ply;      /* moves played since the position was set */
    uint64_t key; /* a hash of the stones and the side to move */
    /* How many points make each threat, and which. Under THREAT_NONE these mean nothing. */
    int threats[SIDE_COUNT][THREAT_COUNT];
    struct cell_set where[SIDE_COUNT][THREAT_COUNT];
    struct cell_set stones;
    uint64_t lines[DIRECTIONS][2 * GRID_SIDE];
    uint16_t crossings[GRID_CELLS][SIDE_COUNT]; /* all dead unless the cell is empty */
    struct prospect prospects[GRID_CELLS];
    struct gomoku_board board; /* kept under Renju only, to judge threes on */

    /* The journal. What move number `ply` did lies between marks[ply] and marks[ply + 1]. */
    struct {
        int changes;
        int cell; /* of the move */
        int shifts;
    } marks[GOMOKU_POINTS_MAX + 1];
    int shifts[POSITION_JOURNAL_MAX]; /* the numbers of those changes that altered a threat */
    /* For each change: the cell, its crossings before and after, and its former prospect. */
    int changed[POSITION_JOURNAL_MAX];
    union crossing_pair before[POSITION_JOURNAL_MAX], after[POSITION_JOURNAL_MAX];
    struct prospect prospects_before[POSITION_JOURNAL_MAX];
};

/* Sets the position up from scratch. */
void position_set(struct position *position, const struct gomoku_board *board, enum stone to_move);

/* The side to move plays on an empty cell. Neither a five nor a foul ends anything here. */
void position_play(struct position *position, int cell);
void position_undo(struct position *position);

/* Gives the move to the other side; a second call takes that back. */
void position_pass(struct position *position);

/* The key that position_play() would lead to. */
uint64_t position_key_after(const struct position *position, int cell);

/* The crossing that either side would have at `cell` if there were no stones. */
uint16_t position_bare_crossing(const struct position *position, int cell);

enum shape_mark position_mark(const struct position *position, int cell);

/* The shape that `side` would make at `cell`, were its opponent first to play `steps` away. */
enum shape position_shape_if_blocked(const struct position *position, enum side side, int cell,
                                     int direction, int steps);

static inline struct shape_worth position_worth(const struct position *position, enum side side,
                                                int cell)
{
    return position->tables.worths[side][position->crossings[cell][side]];
}

/* THREAT_NONE for a cell that is not empty. */
static inline enum threat position_threat(const struct position *position, enum side side, int cell)
{
    return (enum threat)position_worth(position, side, cell).threat;
}

/* Whether `side` has a point that makes `least` or better. */
static inline bool position_has(const struct position *position, enum side side, enum threat least)
{
    int count = 0;

    for (int threat = (int)least; threat < THREAT_COUNT; threat++)
        count += position->threats[side][threat];
    return count > 0;
}

static inline enum pressure position_pressure(const struct position *position)
{
    const int *theirs = position->threats[!position->side];

    if (theirs[THREAT_OPEN_FOUR])
        return PRESSURE_THREE;
    return theirs[THREAT_FOUR_THREE] | theirs[THREAT_DOUBLE_THREE] ? PRESSURE_FORK : PRESSURE_NONE;
}

/* The last move is 1 ago. NO_CELL for one from before the position was set. */
static inline int position_move_ago(const struct position *position, int ago)
{
    return position->ply >= ago ? position->marks[position->ply - ago].cell : NO_CELL;
}

/* From a cell to the next one along a line. */
static inline int cell_step(int direction)
{
    static const int steps[DIRECTIONS] = { 1, GRID_SIDE, 1 + GRID_SIDE, 1 - GRID_SIDE };

    return steps[direction];
}

static inline int cell_at(struct gomoku_point point)
{
    return (point.y + GRID_MARGIN) * GRID_SIDE + point.x + GRID_MARGIN;
}

static inline struct gomoku_point cell_point(int cell)
{
    return (struct gomoku_point){ .x = cell % GRID_SIDE - GRID_MARGIN,
                                  .y = cell / GRID_SIDE - GRID_MARGIN };
}

/* The number of the lowest bit that is set; there must be one. */
static inline int lowest_bit(uint32_t bits)
{
    return __builtin_ctz(bits);
}

/* The number of the highest bit that is set; there must be one. */
static inline int highest_bit(uint32_t bits)
{
    return 31 - __builtin_clz(bits);
}

#endif
