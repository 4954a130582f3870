/* One thread's search: its limits, its state and its scale of scores. */
#ifndef GOMOKU_ENGINE_SEARCH_H
#define GOMOKU_ENGINE_SEARCH_H

#include <stdatomic.h>
#include <stdlib.h>

#include "gomoku/engine/network.h"
#include "gomoku/engine/picker.h"
#include "gomoku/engine/transposition.h"

enum {
    SEARCH_PLY_MAX = 128,
    DEPTH_UNIT = 16, /* depths are counted in these parts of a move */
    SEARCH_DEPTH_MAX = TRANSPOSITION_DEPTH_MAX / DEPTH_UNIT, /* in moves */
    SEARCH_FAILURES = 1 << 15,
    CORRECTED_MOVES = 2,
    SCORE_WIN = 30000, /* less the stones from the root to the five */
    SCORE_DECIDED = SCORE_WIN - 1000,
    SCORE_INFINITE = SCORE_WIN + 1,
};

struct search_limits {
    int depth;           /* in moves */
    int fours;           /* the longest run of fours that a leaf tries */
    int noise;           /* the largest random bonus for a root move */
    int aggression;      /* per cent of a root move's own shapes, added to its bonus */
    bool classical;      /* use the classical evaluation instead of the network */
    int64_t nodes;       /* moves played */
    int64_t fours_nodes; /* what is left of the nodes that only the root's vcf_solve() may use */
    int64_t start;       /* by now_ns() */
    int64_t deadline;    /* by now_ns(), or NEVER */
    int64_t target;      /* nanoseconds for an ordinary move; 0 to use all the time */
    const atomic_bool *cancel;
};

struct search_line {
    int length;
    int16_t cells[SEARCH_PLY_MAX];
};

/* What is kept for one position on the path from the root. */
struct search_frame {
    struct network_sums sums;
    int balance;             /* classical; a search keeps either this or the sums */
    int estimate;            /* the evaluation */
    int killer;              /* the move that last refuted a position at this ply */
    struct search_line line; /* the best play found from here */
    struct picker picker;
};

struct search {
    struct position position;
    struct search_limits limits;
    struct transposition_table *table;
    int64_t nodes;
    bool stopped;  /* a limit was reached: later scores are invalid */
    bool thorough; /* before a node is called lost, try even the points far from any stone */
    int summed;    /* the last ply whose sums are up to date */
    struct move_history history;
    /* By each of the last two moves: how far searches have lately ended above the evaluation. */
    int16_t corrections[SIDE_COUNT][CORRECTED_MOVES][GRID_CELLS];
    uint64_t failures[SEARCH_FAILURES]; /* positions in which vcf_solve() found no win */
    struct search_frame frames[SEARCH_PLY_MAX + 1];
};

static inline bool score_decided(int score)
{
    return abs(score) >= SCORE_DECIDED;
}

static inline struct search_line search_line_of(int cell)
{
    return (struct search_line){ .length = 1, .cells = { (int16_t)cell } };
}

/* Prepares to search `position`, which the caller has set. */
void search_begin(struct search *search, const struct search_limits *limits,
                  struct transposition_table *table);

/* Plays a move, counts it as a node and checks the limits. */
void search_play(struct search *search, int cell);

/* Takes the last move back. */
void search_undo(struct search *search);

/* The evaluation of the present position, in which nobody has a five to make. */
struct estimate search_estimate(struct search *search);

/* Correction history: what to add to the evaluation of the present position. */
int search_correction(struct search *search);

/* Notes that a search of this position, to `depth`, ended `miss` above its corrected evaluation. */
void search_learn(struct search *search, int miss, int depth);

/* The score if the threats on the board settle the game, and otherwise 0. */
int search_settled(struct search *search);

/* Makes `line` the move and then the line of the next ply. */
void search_copy_line(const struct search *search, int cell, struct search_line *line);

#endif
