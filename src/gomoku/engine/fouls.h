/*
 * Renju's forbidden points, for the engine. A point's shapes nearly always say whether it is
 * forbidden; where two threes cross, gomoku/renju.h decides whether both are real threes.
 */
#ifndef GOMOKU_ENGINE_FOULS_H
#define GOMOKU_ENGINE_FOULS_H

#include "gomoku/engine/position.h"

/* Whether `side` is subject to forbidden points. The functions below are for Renju only. */
static inline bool fouls_apply(const struct position *position, enum side side)
{
    return position->rule == RULE_RENJU && side == SIDE_BLACK;
}

/* What black's shapes at the empty `cell` say about playing there. */
static inline enum foul fouls_at(const struct position *position, int cell)
{
    return (enum foul)position->tables.fouls[position->crossings[cell][SIDE_BLACK]];
}

/* Whether black may not play at `cell`. */
bool fouls_forbid(const struct position *position, int cell);

/* Whether black may not play at `cell` once white has played at `white`. */
bool fouls_forbid_after(const struct position *position, int white, int cell);

/* Whether black, after its four and three at `cell` and the block, may make an open four. */
bool fouls_three_is_real(const struct position *position, int cell, int block);

/* Whether a white stone at `cell` might make legal a forbidden point where black makes a four. */
bool fouls_may_free_four(const struct position *position, int cell);

#endif
