/*
 * The computer player. It takes any position: unequal numbers of stones, either side to move.
 * An engine serves one thread at a time; different engines may think at once.
 */
#ifndef GOMOKU_ENGINE_ENGINE_H
#define GOMOKU_ENGINE_ENGINE_H

#include <limits.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "gomoku/terms.h"

enum {
    ENGINE_STRENGTH_NOVICE = 0, /* overlooks threats on purpose */
    ENGINE_STRENGTH_MIN = 1,    /* the weakest that plays as well as it can */
    ENGINE_THINK_MS_DEFAULT = 2000,
    ENGINE_THINK_ENDLESS = INT_MAX,
    ENGINE_LINE_MAX = 32,
    ENGINE_RANKS_MAX = 16,
    ENGINE_THREADS_MAX = 16,
};

struct engine_ranking;

/* Zero, in any field but `strength`, asks for the default. */
struct engine_limits {
    int strength;
    /* Wall time, for the top strength only, counted from the call and including all setting up. */
    int think_ms;   /* the hard limit; by default ENGINE_THINK_MS_DEFAULT, or none with `nodes` */
    int target_ms;  /* the mean time for a move; by default a move may use all of `think_ms` */
    int64_t nodes;  /* by default the strength's own budget */
    int depth;      /* the last iteration */
    int threads;    /* for the top strength only; one by default, ENGINE_THREADS_MAX at most */
    int64_t memory; /* bytes that the whole process should stay within; by default under 100 MB */
    bool steady;    /* no randomness: for tournaments and analysis */
    uint64_t seed;  /* unless time ends the search, the same seed and position give the same move */
    const atomic_bool *cancel; /* may be NULL; read many times a millisecond */
    int64_t fours_nodes; /* on top of `nodes`, for settling every win by fours of either side */
    int ranks; /* how many best moves to score, on one thread; by default the search wants one */
    /* May be NULL. Called on the searching thread after each depth. */
    void (*report)(void *context, const struct engine_ranking *ranking);
    void *context;
};

struct engine_result {
    struct gomoku_point move;
    int score; /* for the side that moves; a few hundred is a clear lead */
    int depth; /* of the last iteration that was finished */
    int64_t nodes;
    /* Stones of both sides up to the five: positive for a forced win, negative a loss, else 0. */
    int decided_in;
    struct gomoku_point line[ENGINE_LINE_MAX]; /* the expected play, from `move` on */
    int line_length;
};

/* The best moves, best first. There are fewer than were asked for if the rest lose at once. */
struct engine_ranking {
    int count;
    struct engine_result moves[ENGINE_RANKS_MAX];
};

struct engine;

/* A new engine is a few bytes; its tables and working memory come with the first search. */
struct engine *engine_new(void);
void engine_free(struct engine *engine);

/* Clears the transposition table in constant time, as for a new game. */
void engine_forget(struct engine *engine);

/* The expected result, from 0 for a loss to 1 for a win, of a side with this `score`. */
double engine_win_chance(int score);

/*
 * Chooses a move for `side`, and blocks until a limit is reached. False only if it has no move:
 * a search that is cancelled still gives a legal move. In a lost position the move resists.
 */
bool engine_think(struct engine *engine, const struct gomoku_board *board, enum stone side,
                  const struct engine_limits *limits, struct engine_result *result);

/*
 * Whether the computer, playing `side`, takes a draw: only late in a game that it is not winning.
 * Takes some milliseconds and an engine of its own, so it may be asked while another thinks.
 */
bool engine_accepts_draw(const struct gomoku_board *board, enum stone side, enum stone to_move);

#endif
