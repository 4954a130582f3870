/* The rule of mercy: when no cell is certainly safe, a guess that could be safe is safe. */
#ifndef MINES_MERCY_H
#define MINES_MERCY_H

#include <stdbool.h>

#include "mines/game.h"

/*
 * Call before a move is played. If the game has the rule, and the move is a forced guess that would
 * hit a mine, the mines move to a layout that fits every number and spares all that the move opens.
 * Returns whether they moved. The layout depends only on the game's seed, its position and the
 * move, and the work is bounded at some tens of milliseconds.
 */
bool mercy_spare(struct mines_game *game, struct mines_move move);

#endif
