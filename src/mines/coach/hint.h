/* The simplest thing that a player could work out next, and the reason for it. */
#ifndef MINES_COACH_HINT_H
#define MINES_COACH_HINT_H

#include <stdbool.h>

#include "mines/coach/pattern.h"
#include "mines/session.h"
#include "mines/solver/solver.h"

enum { HINT_CELLS_MAX = 48 };

/* A copy of all that the player knows, which another thread may work on. */
struct hint_question {
    struct sight sight;
    bool *flagged; /* for each cell */
    bool *told;    /* for each cell, whether an earlier hint has marked it as a mine */
    int blamed;    /* a cell whose proof is wanted if it is certainly a mine, or MINES_NO_CELL */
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
    struct hint_cells mines;   /* HINT_MINE: the unmarked mines that it proves, `cell` included */
    bool leads_on;             /* once those are told, the next hint gets nearer to a move */

    enum pattern_kind pattern; /* that the numbers form */
    bool reduced;              /* they form it once the known mines are taken off them */

    /* Where no cell is safe, the best guess, also beside a HINT_MINE; else MINES_NO_CELL. */
    int guess;
    double odds; /* its chance of a mine, unless the reason is HINT_REASON_TOO_HARD */

    int needs[2];   /* HINT_REASON_TWO_NUMBERS: the mines that the first two numbers still need */
    int mines_left; /* the mines that the proof does not take as known */
};

/* The question in a game that is not over, for the caller to free. */
struct hint_question hint_question_of(const struct mines_session *session, int near);

/* The question about a lost game as it was `before` the last move. The caller frees it. */
struct hint_question hint_question_after_loss(const struct mines_session *session,
                                              const struct mines_game *before);

/* { 0 } may be freed. */
void hint_question_free(struct hint_question *question);

/*
 * Works within the solver's limit, and stops when that is cancelled. A flag is trusted only once
 * it is proven. A proof that needs a mine which is neither flagged nor told gives way to the
 * proof of that mine, so telling each hint's mines leads to a safe cell whenever there is one.
 */
struct hint hint_find(struct solver *solver, const struct hint_question *question);

#endif
