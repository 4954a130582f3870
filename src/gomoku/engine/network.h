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

#include "base/util.h"
#include "gomoku/engine/position.h"

enum {
    NETWORK_WIDTH = 32, /* of a vector */
    NETWORK_INPUTS = SIDE_COUNT * NETWORK_WIDTH,
    NETWORK_UNITS = 32,
    NETWORK_LIMIT = 8191,     /* on the magnitude of an input or a unit */
    NETWORK_PER_LOGIT = 200,  /* the scale of scores */
    NETWORK_SCORE_MAX = 4000, /* on the magnitude of a score */
};

/* What biases the hidden layer, and where each family of biases starts. */
enum {
    NETWORK_BIASES = 3, /* in force at once: one of each family */
    STONES_PER_BIAS = 12,
    BIASES_PRESSURE = 0,
    BIASES_ROLE = BIASES_PRESSURE + PRESSURE_COUNT, /* either side; Renju's black; Renju's white */
    BIASES_STONES = BIASES_ROLE + 1 + SIDE_COUNT,   /* the stones on the board */
    BIAS_COUNT = BIASES_STONES + 12,
};

struct network_biases {
    int rows[NETWORK_BIASES];
};

struct network_sums {
    int16_t sides[SIDE_COUNT][NETWORK_WIDTH];
};

static inline struct network_biases network_biases(const struct position *position)
{
    const int stones = position->size * position->size - position->empties;

    return (struct network_biases){ {
        BIASES_PRESSURE + (int)position_pressure(position),
        BIASES_ROLE + (position->rule == RULE_RENJU ? 1 + (int)position->side : 0),
        min_int(BIASES_STONES + stones / STONES_PER_BIAS, BIAS_COUNT - 1),
    } };
}

/* Computes the sums from scratch. Call it before network_advance() and network_score(). */
void network_sum(const struct position *position, struct network_sums *sums);

/* Turns the sums from before the position's move number `ply`, from 0, into those after it. */
void network_advance(const struct position *position, int ply, struct network_sums *sums);

/* The score for the side to move. Neither side may have a five to make. */
int network_score(const struct position *position, const struct network_sums *sums);

#endif
