/*
 * What the player of a recorded game could know, kept up to date move by move. A cell once proven
 * stays proven, and most are proven by the numbers next to them, so the solver is seldom needed
 * and a move's cost does not grow with the board.
 */
#ifndef MINES_REVIEW_KNOWLEDGE_H
#define MINES_REVIEW_KNOWLEDGE_H

#include "mines/solver/logic.h"

struct knowledge {
    struct sight sight;
    struct logic logic; /* the open cells and the proven mines */
    bool *safe;         /* for each cell, whether it is proven safe */
    int *pending;       /* working space for following an opening */
};

/* The knowledge of a game as it stands, for the caller to free. */
struct knowledge knowledge_of(const struct mines_game *game);
void knowledge_free(struct knowledge *knowledge);

/* Takes in `cell`, if the game has opened it since, and all that spread from it. */
void knowledge_follow(struct knowledge *knowledge, const struct mines_game *game, int cell);

/* Keeps what the solver has proven of the present sight. */
void knowledge_learn(struct knowledge *knowledge, const struct solver_answer *answer);

/* True if a covered cell is known to be safe, or nearby numbers prove so. False is no proof. */
bool knowledge_proves_safe(struct knowledge *knowledge, int cell);

#endif
