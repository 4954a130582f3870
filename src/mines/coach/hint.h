/* The simplest thing that a player could work out next, and the reason for it. */
#ifndef MINES_COACH_HINT_H
#define MINES_COACH_HINT_H

#include <stdbool.h>

#include "mines/session.h"
#include "mines/solver/solver.h"

enum { HINT_CELLS_MAX = 48 };

/* A copy of all that the player knows, which another thread may work on. */
struct hint_question {
    struct sight sight;
    bool *flagged; /* for each cell */
    int near;      /* of equally simple hints, the one nearest to this cell is given */
    int promised;  /* a covered cell to start at, which is sure to be safe, or MINES_NO_CELL */
};

enum hint_kind {
    HINT_NONE, /* cancelled, or nothing is left to open: there is no cell */
    HINT_SAFE,
    HINT_WRONG_FLAG, /* safe, but flagged */
    HINT_MINE,       /* never one that is flagged */
    HINT_GUESS,
};

enum hint_reason {
    HINT_REASON_ONE_NUMBER,
    HINT_REASON_TWO_NUMBERS,
    HINT_REASON_GROUP,
    HINT_REASON_COUNT,    /* the mines left, with or without numbers */
    HINT_REASON_START,    /* the promised cell */
    HINT_REASON_ODDS,     /* no cell is safe */
    HINT_REASON_TOO_HARD, /* no safe cell was found within the work limit; the odds are unknown */
};

struct hint_cells {
    int count;
    int cells[HINT_CELLS_MAX];
};

/* A hint owns no memory. */
struct hint {
    enum hint_kind kind;
    enum hint_reason reason;
    int cell;
    struct hint_cells numbers; /* to look at; there may be none */
    struct hint_cells mines;   /* beside the numbers, proven but not flagged, and taken as known */

    /* Where no cell is safe, the best guess, also beside a HINT_MINE; else MINES_NO_CELL. */
    int guess;
    double odds; /* its chance of a mine, unless the reason is HINT_REASON_TOO_HARD */

    int needs[2];   /* HINT_REASON_TWO_NUMBERS: the mines that each number still needs */
    int mines_left; /* the mines that the proof does not take as known */
};

/* The question in a game that is not over, for the caller to free. */
struct hint_question hint_question_of(const struct mines_session *session, int near);

/* { 0 } may be freed. */
void hint_question_free(struct hint_question *question);

/*
 * Works within the solver's limit, and stops when that is cancelled. A flag is trusted only once
 * it is proven. A player who has set no flag is given a safe cell whenever there is one.
 */
struct hint hint_find(struct solver *solver, const struct hint_question *question);

#endif
