/* Whether a loss was the player's fault. */
#ifndef MINES_COACH_VERDICT_H
#define MINES_COACH_VERDICT_H

#include "mines/session.h"
#include "mines/solver/solver.h"

/* A copy of what the player knew before the losing move, which another thread may work on. */
struct verdict_question {
    struct sight sight;
    int exploded;
    int promised; /* a covered cell that was marked as the start, or MINES_NO_CELL */
};

enum verdict_kind {
    VERDICT_NONE,     /* cancelled */
    VERDICT_PROVABLE, /* the cell was provably a mine */
    VERDICT_NEEDLESS, /* a guess, while a cell was provably safe */
    VERDICT_FORCED,   /* a guess, and no cell was safe */
    VERDICT_UNKNOWN,  /* too hard for the work limit */
};

/* A verdict owns no memory. */
struct verdict {
    enum verdict_kind kind;
    int safe;         /* VERDICT_NEEDLESS: the nearest safe cell, to mark; else MINES_NO_CELL */
    double odds;      /* VERDICT_FORCED: the cell's chance of a mine */
    double best_odds; /* VERDICT_FORCED: the lowest chance that any cell had */
    bool exact; /* the solver finished; if not, the cell may have been provably a mine after all */
};

/* The question in a lost game, for the caller to free. */
struct verdict_question verdict_question_of(const struct mines_session *session);

/* { 0 } may be freed. */
void verdict_question_free(struct verdict_question *question);

/* Works within the solver's limit, and stops when that is cancelled. */
struct verdict verdict_find(struct solver *solver, const struct verdict_question *question);

#endif
