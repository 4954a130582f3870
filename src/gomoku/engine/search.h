/* The look-ahead: what one search is allowed, what it keeps as it goes, and its scores. */
#ifndef GOMOKU_ENGINE_SEARCH_H
#define GOMOKU_ENGINE_SEARCH_H

#include <stdatomic.h>
#include <stdlib.h>

#include "gomoku/engine/moves.h"

enum {
    SEARCH_PLY_MAX = 64,
    DEPTH_UNIT = 2,    /* depths are counted in halves of a move */
    SCORE_WIN = 30000, /* less the stones from the root to the five */
    SCORE_DECIDED = SCORE_WIN - 1000,
    SCORE_INFINITE = SCORE_WIN + 1,
};

struct search_limits {
    int depth;     /* in moves */
    int fours;     /* the longest run of fours that a leaf tries */
    int noise;     /* the most that chance adds to the score of a move at the root */
    int zeal;      /* per cent of a root move's own shapes that is added too: a taste for attack */
    int64_t nodes; /* moves played */
    int64_t deadline; /* by now_ms(), or NEVER */
    const atomic_bool *cancel;
};

struct search_line {
    int length;
    int16_t cells[SEARCH_PLY_MAX];
};

struct search {
    struct position position;
    struct search_limits limits;
    int64_t nodes;
    bool stopped;  /* a limit was reached: scores mean nothing from then on */
    bool thorough; /* before a node is called lost, try even the points far from any stone */
    int balances[SEARCH_PLY_MAX + 1];             /* by ply: the mover's value less the other's */
    struct search_line lines[SEARCH_PLY_MAX + 1]; /* by ply: the best play found from there */
    int16_t refutations[SIDE_COUNT][GRID_CELLS];  /* by a move: the reply that last beat it */
};

static inline bool score_decided(int score)
{
    return abs(score) >= SCORE_DECIDED;
}

static inline struct search_line search_line_of(int cell)
{
    return (struct search_line){ .length = 1, .cells = { (int16_t)cell } };
}

/* Readies a search of the position that has been set. */
void search_begin(struct search *search, const struct search_limits *limits);

/*
 * Plays a move, scores it for the side that made it, and takes it back. A score outside
 * alpha .. beta is only a bound. The play that follows is left in the next ply's line.
 */
int search_move(struct search *search, int cell, int depth, int alpha, int beta);

/* Makes `line` the move and then what search_move() found after it. */
void search_copy_line(const struct search *search, int cell, struct search_line *line);

/* How promising a point looks to the side to move: what it makes there, and what it denies. */
int search_promise(const struct position *position, int cell);

#endif
