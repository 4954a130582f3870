/*
 * Estimates how a guess bears on the chance of winning, by looking two moves ahead. For each number
 * that the guess might show it measures the position that follows: the risk of its three safest
 * moves and of the move after the safest, the cells proved safe, and the doubt that remains. The
 * cost is some tens of counts, so only the finalists of the lookahead are appraised.
 */
#ifndef MINES_SOLVER_APPRAISAL_H
#define MINES_SOLVER_APPRAISAL_H

#include "mines/solver/solver.h"

/*
 * The logarithm of the chance of winning, give or take a term that all guesses in the position
 * share; -INFINITY if the effort runs out. Needs an exact solver_odds() that found no safe cell.
 */
double appraisal_of(struct solver *solver, int spot);

#endif
