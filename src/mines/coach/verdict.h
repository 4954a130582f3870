/* What could be known of a cell before it was clicked, and so whether a loss was the player's
 * fault. */
#ifndef MINES_COACH_VERDICT_H
#define MINES_COACH_VERDICT_H

#include "mines/session.h"
#include "mines/solver/solver.h"

/* A copy of what the player knew before a move, which another thread may work on. */
struct verdict_question {
    struct sight sight;
    int cell;     /* the cell to judge */
    int promised; /* a covered cell that was marked as the start, or MINES_NO_CELL */
};

enum verdict_kind {
    VERDICT_NONE,     /* cancelled */
    VERDICT_PROVABLE, /* the cell was provably a mine */
    VERDICT_NEEDLESS, /* a guess, while a cell was provably safe */
    VERDICT_FORCED,   /* a guess, and no cell was safe or nothing could ever settle this one */
    VERDICT_UNKNOWN,  /* too hard for the work limit */
    VERDICT_SAFE,     /* the cell was provably safe, or open already */
};

/* A verdict owns no memory. */
struct verdict {
    enum verdict_kind kind;
    int safe;         /* the nearest provably safe cell; MINES_NO_CELL if none, or VERDICT_FORCED */
    double odds;      /* the cell's chance of a mine, if `exact` */
    bool exact;       /* the solver finished; if not, an unsure cell may have been certain */
    bool fifty_fifty; /* VERDICT_FORCED: other cells were safe, but could not settle this one */

    /* VERDICT_FORCED, from verdict_find() alone: */
    bool chose_best;  /* the cell was no riskier than the solver's own guess */
    int best;         /* the solver's guess unless `chose_best`; else MINES_NO_CELL */
    double best_odds; /* the chance of a mine under the solver's guess */
};

/* The question about a cell of the game as it stands, for the caller to free. */
struct verdict_question verdict_question_at(const struct mines_game *game, int cell, int start);

/* { 0 } may be freed. */
void verdict_question_free(struct verdict_question *question);

/* The verdict that follows from solver_odds() on the question's sight. It seeks no best guess. */
struct verdict verdict_from(const struct solver_answer *answer,
                            const struct verdict_question *question);

/* Works within the solver's limit, and stops when that is cancelled. */
struct verdict verdict_find(struct solver *solver, const struct verdict_question *question);

#endif
