/*
 * The computer's play under the opening rules. Each call blocks, within the time and the nodes of
 * `limits`, and varies with its seed. Positions are judged at the top strength, whatever the
 * strength of play.
 */
#ifndef GOMOKU_BALANCE_H
#define GOMOKU_BALANCE_H

#include "gomoku/engine/engine.h"

enum { SWAP2_STONES_MAX = 3 };

/* A turn of Swap2, as Gomocup gives it: no stone takes Black, and one stone takes White. */
struct swap2_turn {
    int count;
    struct gomoku_point stones[SWAP2_STONES_MAX];
};

/* Lays `count` more stones, by turns from `side`, that leave the game as level as it can. */
struct swap2_turn balance_offer(struct engine *engine, const struct gomoku_board *board,
                                enum stone side, int count, const struct engine_limits *limits);

/* The whole turn, on a board with no stones, three or five. */
struct swap2_turn balance_swap2(struct engine *engine, const struct gomoku_board *board,
                                const struct engine_limits *limits);

/* Black's first or second stone under Pro. False if the rule leaves no point. */
bool balance_pro(struct engine *engine, const struct gomoku_board *board,
                 const struct engine_limits *limits, struct gomoku_point *move);

#endif
