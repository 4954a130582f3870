/*
 * Side lines for self-play: a few plausible moves from a game's position, such as a search tries.
 *
 * The network is asked mostly about positions that follow a poor move. Trained on games alone, it
 * takes every last move for a good one.
 */
#ifndef TOOLS_SIDELINE_H
#define TOOLS_SIDELINE_H

#include "tools/opening.h"

enum { SIDELINE_MOVES_MAX = 8 };

struct sideline {
    int count;
    struct gomoku_point moves[SIDELINE_MOVES_MAX];
};

/*
 * Draws moves by the policy, to a position that the network puts near `score`, which is the game's
 * for its side to move. There are none if no such position turns up.
 */
struct sideline sideline_draw(const struct gomoku_game *game, int score, struct rng *rng);

#endif
