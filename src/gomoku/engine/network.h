/*
 * The evaluation: a small neural network that is updated incrementally as stones are played.
 *
 * Each point gives each side a vector: the one for that side's feature there plus the one for its
 * opponent's, with negative values set to 0. The vectors are summed over the board, less their sum
 * on an empty board, so that the size of the board does not matter.
 *
 * Each of a side's links (gomoku/engine/links.h) gives it a second kind of vector: the sum of one
 * for each of the link's traits, again with negative values set to 0. These are summed too.
 *
 * One hidden layer turns the four sums into the logarithm of the odds that the side to move wins,
 * and into how far a search is likely to differ from that.
 */
#ifndef GOMOKU_ENGINE_NETWORK_H
#define GOMOKU_ENGINE_NETWORK_H

#include "base/util.h"
#include "gomoku/engine/links.h"

enum {
    NETWORK_WIDTH = 2 * LANES, /* of a vector */
    /* The inputs are the points' sums and then the links', with the mover's first in each. */
    INPUTS_LINKS = SIDE_COUNT * NETWORK_WIDTH,
    NETWORK_INPUTS = 2 * INPUTS_LINKS,
    NETWORK_UNITS = 32,
    NETWORK_LIMIT = 8191,     /* on the magnitude of an input or a unit */
    NETWORK_PER_LOGIT = 200,  /* the scale of scores */
    NETWORK_SCORE_MAX = 4000, /* on the magnitude of a score */
    NETWORK_ERROR_MIN = 24,   /* the range of an expected error */
    NETWORK_ERROR_USUAL = 104,
    NETWORK_ERROR_MAX = 248,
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

/* For the side to move, on the scale of scores. */
struct estimate {
    int score;
    int error; /* how far from it a short search is expected to end */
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

/* Neither side may have a five to make. */
struct estimate network_estimate(const struct position *position, const struct network_sums *sums);

#endif
