/* Problems: positions in which the player must find the right move, from a file or a review. */
#ifndef GOMOKU_PROBLEM_H
#define GOMOKU_PROBLEM_H

#include <stdatomic.h>

#include "gomoku/format/games.h"

enum { PROBLEM_ANSWER_MAX = 9 }; /* moves of an answer */

/* A move that a review has faulted. */
struct gomoku_mistake {
    struct gomoku_game before;
    int number; /* of the move, from 1 */
    struct gomoku_point played, best;
};

/* The moves below `node`, if there are any, are its solution. */
struct problem {
    const struct gomoku_record *record;
    int node;
    int mistake;                /* the number of the move that it puts right; 0 if from a file */
    struct gomoku_point played; /* that move */
};

struct problem_series {
    struct gomoku_games games;
    struct problem *problems;
    int count, capacity;
};

/*
 * Makes a problem of each position that the file sets up, whether as a game or as a variation.
 * Fails, leaving nothing to free, if there is none.
 */
bool problem_series_load(struct problem_series *series, const char *path, enum gomoku_rule usual,
                         struct error *error);

struct problem_series problem_series_of_mistakes(const struct gomoku_mistake *mistakes, int count);
void problem_series_free(struct problem_series *series);

enum problem_verdict {
    PROBLEM_UNTRIED,
    PROBLEM_RIGHT, /* the opponent has replied, and the player must go on */
    PROBLEM_SOLVED,
    PROBLEM_WRONG,
    PROBLEM_REPEATED, /* wrong, as the move of the game */
};

/* How far the player has come. A plain value. */
struct problem_attempt {
    struct gomoku_game game;
    enum problem_verdict verdict;
    int node;                        /* in the record; TREE_NONE once play has left its lines */
    int moves;                       /* made since the start, by both sides */
    struct gomoku_point tried, last; /* the player's last move, and the last move of either side */
};

struct problem_attempt problem_start(const struct problem *problem);

/*
 * Plays a legal move, judges it and makes any reply. The file's solution is right, and so is any
 * other move that provably wins. Without a solution, a forced win must be kept up to the five, and
 * in any other position the coach must find no fault. This and problem_answer() block for a
 * bounded amount of work, and may run on a job. `cancel` may be NULL.
 */
struct problem_attempt problem_try(const struct problem *problem,
                                   const struct problem_attempt *attempt, struct gomoku_point move,
                                   const atomic_bool *cancel);

/* The right move, and the play that follows it. */
struct problem_answer {
    int length;
    struct gomoku_point line[PROBLEM_ANSWER_MAX];
};

struct problem_answer problem_answer(const struct problem *problem,
                                     const struct problem_attempt *attempt,
                                     const atomic_bool *cancel);

#endif
