/*
 * Renju's forbidden points, for the engine. A point's shapes nearly always say whether it is one;
 * where two threes cross, the rules themselves are asked whether both are true.
 */
#ifndef GOMOKU_ENGINE_FOULS_H
#define GOMOKU_ENGINE_FOULS_H

#include "gomoku/engine/position.h"

/* Whether `side` has forbidden points to mind at all. */
static inline bool fouls_bind(const struct position *position, enum side side)
{
    return position->rule == RULE_RENJU && side == SIDE_BLACK;
}

/* The rest are for Renju only, and take empty cells. */
static inline enum foul fouls_at(const struct position *position, int cell)
{
    return (enum foul)position->tables.fouls[position->crossings[cell][SIDE_BLACK]];
}

/* Whether black may not play at `cell`. */
bool fouls_forbid(const struct position *position, int cell);

/* The same, once white has played at `white`. */
bool fouls_forbid_after(const struct position *position, int white, int cell);

/* Whether black, after its four and three at `cell` and the block, may make an open four. */
bool fouls_spare_three(const struct position *position, int cell, int block);

/* Whether a white stone at `cell` might lift the ban from a point where black makes a four. */
bool fouls_may_free_four(const struct position *position, int cell);

#endif
