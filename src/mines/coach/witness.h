/* Which numbers it takes to prove one cell. */
#ifndef MINES_COACH_WITNESS_H
#define MINES_COACH_WITNESS_H

#include "mines/coach/hint.h"
#include "mines/solver/logic.h"

/*
 * Finds numbers near an unsure cell that prove it a mine, or safe, without the count of mines, and
 * of which none can be spared. It takes what it does from *work. If it fails, or that runs out,
 * `numbers` is left with all those that were tried.
 */
bool witness_find(const struct logic *logic, int cell, bool mine, int *work,
                  struct hint_cells *numbers);

#endif
