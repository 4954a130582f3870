/*
 * The classical evaluation: hand-set values for a point's shapes. The lower strengths use it, so
 * their mistakes are a beginner's and do not change when the network is trained again.
 */
#ifndef GOMOKU_ENGINE_CLASSICAL_H
#define GOMOKU_ENGINE_CLASSICAL_H

#include "gomoku/engine/position.h"

/* Rates a move on a point with this crossing: from 0 to 254, or 255 for a five. */
int classical_order(unsigned crossing);

/* The value of black's points minus the value of white's. */
int classical_balance(const struct position *position);

/* The change in classical_balance() made by move number `ply`, counted from 0. */
int classical_delta(const struct position *position, int ply);

#endif
