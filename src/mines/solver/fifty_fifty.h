/*
 * Tosses of a coin: two ways for the same number of mines to lie, which no number can ever tell
 * apart. One must be guessed sooner or later, and sooner is better, for what the guess shows.
 * These functions need an exact solver_odds() that found no safe cell.
 */
#ifndef MINES_SOLVER_FIFTY_FIFTY_H
#define MINES_SOLVER_FIFTY_FIFTY_H

#include "mines/solver/solver.h"

enum { FIFTY_FIFTY_NONE = -1 };

/* A spot in a chain of one-mine-in-two numbers that is certainly a toss, or FIFTY_FIFTY_NONE. */
int fifty_fifty_find_chain(struct solver *solver);

/*
 * The chance that a spot holds a mine and is part of a toss, in a pair or a square, that is walled
 * in by mines. That much of its risk would have to be run anyway. Where a spot is in several, it is
 * the largest chance.
 */
double fifty_fifty_risk(struct solver *solver, int spot);

/* A spot that is either safe or part of such a toss, so costs nothing to open; or FIFTY_FIFTY_NONE.
 */
int fifty_fifty_find_free_guess(struct solver *solver);

#endif
