/*
 * The weights of the network and the policy, as src/tools/tune.c fits them to self-play. They are
 * one array of fixed-point numbers, in the parts that are listed here.
 */
#ifndef GOMOKU_ENGINE_WEIGHTS_H
#define GOMOKU_ENGINE_WEIGHTS_H

#include "gomoku/engine/network.h"
#include "gomoku/engine/policy.h"

enum {
    WEIGHT_BITS = 9,
    WEIGHT_ONE = 1 << WEIGHT_BITS,
    WEIGHT_MAX = 4 * WEIGHT_ONE - 1, /* in magnitude; keeps the network's sums within an int */
};

/* A factor's row: the network's weights and then the policy's, each for the mover and the other. */
enum {
    FACTOR_POLICY = NETWORK_INPUTS,
    FACTOR_WIDTH = FACTOR_POLICY + SIDE_COUNT * PRESSURE_COUNT,
};

enum {
    WEIGHTS_FACTORS = 0,                                                    /* [factor][row] */
    WEIGHTS_HIDDEN = WEIGHTS_FACTORS + FEATURE_FACTOR_COUNT * FACTOR_WIDTH, /* [unit][input] */
    WEIGHTS_PRESSURES = WEIGHTS_HIDDEN + NETWORK_UNITS * NETWORK_INPUTS,    /* [pressure][unit] */
    WEIGHTS_ROLES = WEIGHTS_PRESSURES + PRESSURE_COUNT * NETWORK_UNITS,     /* [role][unit] */
    WEIGHTS_OUTPUTS = WEIGHTS_ROLES + NETWORK_ROLE_COUNT * NETWORK_UNITS,   /* [pressure][unit] */
    WEIGHTS_TRAITS = WEIGHTS_OUTPUTS + PRESSURE_COUNT * NETWORK_UNITS,      /* [trait] */
    WEIGHT_COUNT = WEIGHTS_TRAITS + TRAIT_COUNT,
};

extern const int16_t weights[WEIGHT_COUNT];

/* One column of the factors' rows, summed over a feature's factors. */
static inline int16_t weights_sum(const struct feature_factors *feature, int column)
{
    int sum = 0;

    for (int i = 0; i < feature->count; i++)
        sum += weights[WEIGHTS_FACTORS + feature->factors[i] * FACTOR_WIDTH + column];
    return (int16_t)sum;
}

#endif
