/* Questions of the form "what if these cells were safe?", which the odds of single cells leave
 * open. */
#ifndef MINES_COACH_SUPPOSE_H
#define MINES_COACH_SUPPOSE_H

#include "mines/solver/sight.h"

/* The chance that none of some covered cells holds a mine; negative if it is too hard to count. */
double suppose_all_safe(const struct sight *sight, const int *cells, int count);

/*
 * Whether an unsure cell is part of a 50/50 that nothing can settle: a set of cells with just two
 * arrangements, which neither the count of mines nor any number outside it could tell apart.
 */
bool suppose_fifty_fifty(const struct sight *sight, int cell);

#endif
