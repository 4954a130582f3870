/* The look-ahead of one thread: what it is allowed, what it keeps as it goes, and its scores. */
#ifndef GOMOKU_ENGINE_SEARCH_H
#define GOMOKU_ENGINE_SEARCH_H

#include <stdatomic.h>
#include <stdlib.h>

#include "gomoku/engine/network.h"
#include "gomoku/engine/picker.h"
#include "gomoku/engine/table.h"

enum {
    SEARCH_PLY_MAX = 128,
    DEPTH_UNIT = 16, /* depths are counted in these parts of a move */
    SEARCH_DEPTH_MAX = TABLE_DEPTH_MAX / DEPTH_UNIT, /* in moves */
    SCORE_WIN = 30000,                               /* less the stones from the root to the five */
    SCORE_DECIDED = SCORE_WIN - 1000,
    SCORE_INFINITE = SCORE_WIN + 1,
};

struct search_limits {
    int depth;      /* in moves */
    int fours;      /* the longest run of fours that a leaf tries */
    int noise;      /* the most that chance adds to the score of a move at the root */
    int zeal;       /* per cent of a root move's own shapes that is added too: a taste for attack */
    bool classical; /* evaluate by the rule of thumb, and not the network */
    int64_t nodes;  /* moves played */
    int64_t start;  /* by now_ns() */
    int64_t deadline; /* likewise, or NEVER */
    int64_t target;   /* the nanoseconds that an ordinary move deserves; 0 for all there are */
    const atomic_bool *cancel;
};

struct search_line {
    int length;
    int16_t cells[SEARCH_PLY_MAX];
};

/* What is kept for one position on the path from the root. */
struct search_frame {
    struct network_sums sums;
    int balance;             /* by the rule of thumb; a search keeps either this or the sums */
    int estimate;            /* the evaluation */
    int killer;              /* the move that last refuted a position at this ply */
    struct search_line line; /* the best play found from here */
    struct picker picker;
};

struct search {
    struct position position;
    struct search_limits limits;
    struct table *table;
    int64_t nodes;
    bool stopped;  /* a limit was reached: scores mean nothing from then on */
    bool thorough; /* before a node is called lost, try even the points far from any stone */
    int summed;    /* the last ply whose sums are up to date */
    struct move_history history;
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

/* Readies a search of the position that has been set. */
void search_begin(struct search *search, const struct search_limits *limits, struct table *table);

/* Plays a move, counts it and heeds the limits; and takes one back. */
void search_play(struct search *search, int cell);
void search_undo(struct search *search);

/* The evaluation of the present position, in which nobody has a five to make. */
int search_estimate(struct search *search);

/* The score if the threats on the board settle the game, and otherwise 0. */
int search_settled(struct search *search);

/* Makes `line` the move and then the line of the next ply. */
void search_copy_line(const struct search *search, int cell, struct search_line *line);

#endif
