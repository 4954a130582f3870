/* The points that Renju forbids to black. */
#ifndef GOMOKU_RENJU_H
#define GOMOKU_RENJU_H

#include "gomoku/rules.h"

/*
 * RULING_LEGAL, or why black may not play on this empty point, whatever the board's own rule and
 * whoever is to move. Nearly every point is settled by reading the four lines through it once.
 */
enum gomoku_ruling renju_judge(const struct gomoku_board *board, struct gomoku_point point);

/* How many true threes a black stone on this empty point would be part of. */
int renju_true_threes(const struct gomoku_board *board, struct gomoku_point point);

#endif
