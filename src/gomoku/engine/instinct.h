/* Moves that are chosen without a search. The side to move must have a legal move. */
#ifndef GOMOKU_ENGINE_INSTINCT_H
#define GOMOKU_ENGINE_INSTINCT_H

#include "base/rng.h"
#include "gomoku/engine/position.h"

/* The point where either side would make the best shapes. Ties go to attack, then at random. */
int instinct_best_shapes(const struct position *position, struct rng *rng);

/*
 * A beginner's move. It makes five and blocks a four, but looks along one line at a time, plans
 * nothing, and sometimes overlooks an open three.
 */
int instinct_novice(const struct position *position, struct rng *rng);

/* For a lost position: `cell` if that puts up a fight, and otherwise a move by the threat. */
int instinct_resist(const struct position *position, int cell);

#endif
