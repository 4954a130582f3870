/* Which numbers it takes to prove one cell. */
#ifndef MINES_COACH_WITNESS_H
#define MINES_COACH_WITNESS_H

#include "mines/coach/hint.h"
#include "mines/solver/logic.h"

/*
 * Finds numbers near an unsure cell that prove it a mine, or safe, without the count of mines, and
 * of which none can be left out. The work done is subtracted from *work. If there is no proof, or
 * the work runs out, `numbers` holds all the numbers that were tried.
 */
bool witness_find(const struct logic *logic, int cell, bool mine, int *work,
                  struct hint_cells *numbers);

#endif
