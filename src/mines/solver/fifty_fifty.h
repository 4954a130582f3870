/*
 * 50/50s: two arrangements of the same number of mines that no number can ever tell apart. A 50/50
 * must be guessed sooner or later, and sooner is better, since the opened spot gives information.
 * These functions need an exact solver_odds() that found no safe cell.
 */
#ifndef MINES_SOLVER_FIFTY_FIFTY_H
#define MINES_SOLVER_FIFTY_FIFTY_H

#include "mines/solver/solver.h"

enum { FIFTY_FIFTY_NONE = -1 };

/*
 * A spot in a certain 50/50 along a chain of numbers that each need one mine in two spots; or
 * FIFTY_FIFTY_NONE.
 */
int fifty_fifty_find_chain(struct solver *solver);

/*
 * The chance that a spot holds a mine and is part of a 50/50, a pair or a square walled in by
 * mines. That part of the spot's risk cannot be avoided. If the spot could be in several 50/50s,
 * the largest chance is returned.
 */
double fifty_fifty_risk(struct solver *solver, int spot);

/*
 * The chance that a spot holds a mine that walls in a 50/50, counted for one arrangement of the two
 * and summed over the 50/50s. Half of those games would be lost even if the spot were left alone.
 */
double fifty_fifty_wall_risk(struct solver *solver, int spot);

/* A spot that is either safe or in a 50/50, so opening it adds no risk; or FIFTY_FIFTY_NONE. */
int fifty_fifty_find_free_guess(struct solver *solver);

#endif
