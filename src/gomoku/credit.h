/* The one rule for what a game's result counts for in the records. */
#ifndef GOMOKU_CREDIT_H
#define GOMOKU_CREDIT_H

#include <stdbool.h>

#include "gomoku/session.h"

/* A result as the local player sees it. */
enum gomoku_outcome { OUTCOME_WIN, OUTCOME_DRAW, OUTCOME_LOSS };

/* Why a result earns less than its mode offers. */
enum gomoku_penalty {
    PENALTY_NONE,
    PENALTY_UNDO,
    PENALTY_CRASH,
    PENALTY_HINT,
    PENALTY_FILE,
    PENALTY_TIME,    /* the computer ran out of time */
    PENALTY_OUTSIDE, /* the opponent is an outside engine */
};

struct gomoku_credit {
    bool tally;    /* of wins, losses and draws */
    bool top_ten;  /* if the win is good enough */
    bool handicap; /* the next one of the challenge */
    bool title;    /* a win in set-up mode, and any endgame solved by it */
    enum gomoku_penalty penalty;
};

/*
 * What the game counts for if it ends in `outcome`. An undo, a crash or a win on time costs only
 * the top ten. A hint or a file costs everything that a win or a draw would earn. A loss counts
 * whatever the help, so that help cannot hide one, but not if the time ran out on a player who had
 * not begun. A game counts for nothing if its players have names, or against an outside
 * engine. The opening rule and the colour make no difference.
 */
struct gomoku_credit gomoku_credit(const struct gomoku_session *session,
                                   enum gomoku_outcome outcome);

#endif
