/*
 * Move generation: the moves worth trying given the threats, and the results that threats decide.
 */
#ifndef GOMOKU_ENGINE_MOVES_H
#define GOMOKU_ENGINE_MOVES_H

#include "gomoku/engine/position.h"

/*
 * Each function below replaces the list, with cells in grid order. No list holds a point that is
 * forbidden to the side to move.
 */
struct move_list {
    int count;
    int16_t cells[GOMOKU_POINTS_MAX];
};

/* The points where `side` makes `least` or better; `least` is above THREAT_NONE. */
void moves_threats(const struct position *position, enum side side, enum threat least,
                   struct move_list *list);

/* The first point where `side` makes exactly `threat`; NO_CELL if none. It may be forbidden. */
int moves_first(const struct position *position, enum side side, enum threat threat);

/*
 * If the opponent has a point that makes five or an open four, lists every answer, counter-fours
 * included, and returns true. Any other move loses at once, or to the open four; the list may be
 * empty. The side to move must have no five to make.
 */
bool moves_forced(const struct position *position, struct move_list *list);

/*
 * If the opponent has a point that makes a four and three, lists every answer and returns true.
 * Call it only where moves_forced() is false. Any other move loses in six stones, with rare
 * exceptions under Renju.
 */
bool moves_against_four_three(const struct position *position, struct move_list *list);

/* Whether the side to move may play on this empty cell. */
bool moves_allowed(const struct position *position, int cell);

/* Whether the side to move has no legal move, which draws the game. */
bool moves_none(const struct position *position);

/* Every point that may be played. */
void moves_all(const struct position *position, struct move_list *list);

/*
 * What a search should try: a five, else the forced moves, else the points within two of a stone
 * and those that make or stop a threat. Empty only if moves_none().
 */
void moves_generate(const struct position *position, struct move_list *list);

/*
 * The result, if the threats settle it, in stones up to the five: 1, 3 or 5 when the side to move
 * wins, -2 when it loses, and otherwise 0. It holds against every defence, and no win is shorter.
 * It is 0 if moves_none(); unless it is 0, *cell is the move to play.
 */
int moves_settled(const struct position *position, int *cell);

#endif
