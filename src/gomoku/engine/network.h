/*
 * The evaluation: a small neural network that is updated incrementally as stones are played.
 *
 * Each point gives each side a vector: the one for that side's feature there plus the one for its
 * opponent's, with negative values set to 0. The vectors are summed over the board, less their sum
 * on an empty board, so that the size of the board does not matter. One hidden layer turns the two
 * sides' sums into the logarithm of the odds that the side to move wins.
 */
#ifndef GOMOKU_ENGINE_NETWORK_H
#define GOMOKU_ENGINE_NETWORK_H

#include "gomoku/engine/position.h"

enum {
    NETWORK_WIDTH = 16, /* of a vector */
    NETWORK_INPUTS = SIDE_COUNT * NETWORK_WIDTH,
    NETWORK_UNITS = 32,
    NETWORK_LIMIT = 8191,     /* on the magnitude of an input or a unit */
    NETWORK_PER_LOGIT = 200,  /* the scale of scores */
    NETWORK_SCORE_MAX = 4000, /* on the magnitude of a score */
};

/* Renju alone treats the colours differently. */
enum network_role {
    NETWORK_ROLE_EITHER,
    NETWORK_ROLE_RENJU_BLACK,
    NETWORK_ROLE_RENJU_WHITE,
    NETWORK_ROLE_COUNT
};

struct network_sums {
    int16_t sides[SIDE_COUNT][NETWORK_WIDTH];
};

static inline enum network_role network_role(const struct position *position)
{
    if (position->rule != RULE_RENJU)
        return NETWORK_ROLE_EITHER;
    return position->side == SIDE_BLACK ? NETWORK_ROLE_RENJU_BLACK : NETWORK_ROLE_RENJU_WHITE;
}

/* Computes the sums from scratch. Call it before network_advance() and network_score(). */
void network_sum(const struct position *position, struct network_sums *sums);

/* Turns the sums from before the position's move number `ply`, from 0, into those after it. */
void network_advance(const struct position *position, int ply, struct network_sums *sums);

/* The score for the side to move. Neither side may have a five to make. */
int network_score(const struct position *position, const struct network_sums *sums);

#endif
