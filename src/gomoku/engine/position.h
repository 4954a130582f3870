/*
 * A position that knows, for every empty point and both sides, what a stone there would make.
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
#include "gomoku/engine/shape.h"

enum {
    GRID_SIDE = 32,
    GRID_MARGIN = 5,
    GRID_CELLS = GRID_SIDE * GRID_SIDE,
    POSITION_CHANGES_MAX = DIRECTIONS * 2 * SHAPE_WIDE_REACH + 1, /* by one move */
    NO_CELL = 0,                                                  /* in the wall */
};

/* A set of cells: a word for each row of the grid, a bit for each column. */
struct cell_set {
    uint32_t rows[GRID_SIDE];
};

/* About 130 KB, most of it journal. It owns nothing, and may be copied. */
struct position {
    struct shape_tables tables;
    enum gomoku_rule rule;
    int size;
    enum side side; /* to move */
    int empties;
    int ply;      /* moves played since the position was set */
    uint64_t key; /* a hash of the stones and the side to move */
    int value[SIDE_COUNT];
    int threats[SIDE_COUNT][THREAT_COUNT];           /* how many points; not of THREAT_NONE */
    struct cell_set where[SIDE_COUNT][THREAT_COUNT]; /* and which */
    struct cell_set stones;
    uint64_t lines[DIRECTIONS][2 * GRID_SIDE];
    uint16_t crossings[GRID_CELLS][SIDE_COUNT]; /* all dead unless the cell is empty */
    struct gomoku_board board;                  /* kept under Renju only, to judge threes on */

    int journal_length;
    struct {
        int cell;
        int journal_length;
    } moves[GOMOKU_POINTS_MAX];
    struct {
        uint16_t cell;
        uint16_t crossings[SIDE_COUNT];
    } journal[GOMOKU_POINTS_MAX * POSITION_CHANGES_MAX];
};

/* Works everything out from scratch. */
void position_set(struct position *position, const struct gomoku_board *board, enum stone to_move);

/* The side to move plays on an empty cell. Neither a five nor a foul ends anything here. */
void position_play(struct position *position, int cell);
void position_undo(struct position *position);

/* Gives the move to the other side; a second call takes that back. */
void position_pass(struct position *position);

enum mark position_mark(const struct position *position, int cell);

/* The shape that `side` would make at `cell`, were its opponent first to play `steps` away. */
enum shape position_shape_if_blocked(const struct position *position, enum side side, int cell,
                                     int direction, int steps);

static inline struct worth position_worth(const struct position *position, enum side side, int cell)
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
#ifdef __GNUC__
    return __builtin_ctz(bits);
#else
    int bit = 0;

    while (!(bits >> bit & 1))
        bit++;
    return bit;
#endif
}

#endif
