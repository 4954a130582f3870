/*
 * A rule of thumb for what a point is worth, set by hand. The lower strengths judge by it, so their
 * mistakes are a beginner's and do not change when the network is fitted again.
 */
#ifndef GOMOKU_ENGINE_CLASSICAL_H
#define GOMOKU_ENGINE_CLASSICAL_H

#include "gomoku/engine/position.h"

/* How promising it is to play on a point with this crossing: from 0 to 254, or 255 for a five. */
int classical_order(unsigned crossing);

/* What black's points are worth, less white's. */
int classical_balance(const struct position *position);

/* What the position's move number `ply`, from 0, added to that. */
int classical_swing(const struct position *position, int ply);

#endif
