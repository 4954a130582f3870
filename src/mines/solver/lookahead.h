/*
 * Chooses a guess by looking ahead. The candidates are the spots that are nearly the
 * safest, with only the most promising few of the interior. For each number that a candidate might
 * show, the layouts are counted again. Its score is the chance of surviving both it and the next
 * move, with bonuses for proving a cell safe and for risk that a 50/50 would bring anyway. A
 * candidate is dropped as soon as it cannot come near the best. The few that do are the finalists,
 * and the one with the best appraisal is chosen. The cost is about a hundred counts.
 */
#ifndef MINES_SOLVER_LOOKAHEAD_H
#define MINES_SOLVER_LOOKAHEAD_H

#include "mines/solver/solver.h"

/*
 * Needs an exact solver_odds() that found no safe cell. When the effort runs out it returns the
 * best spot so far, or else `safest`.
 */
int lookahead_choose(struct solver *solver, int safest);

#endif
