/*
 * The weights of the network and the policy, as src/tools/tune.c fits them to self-play. They are
 * one array of fixed-point numbers, in the parts that are listed here.
 */
#ifndef GOMOKU_ENGINE_WEIGHTS_H
#define GOMOKU_ENGINE_WEIGHTS_H

#include <string.h>

#include "gomoku/engine/network.h"
#include "gomoku/engine/policy.h"

enum {
    WEIGHT_BITS = 9,
    WEIGHT_ONE = 1 << WEIGHT_BITS,
    WEIGHT_MAX = 4 * WEIGHT_ONE - 1, /* in magnitude; keeps the network's sums within an int */
};

/* The widths of a feature's rows. Each has a half for its side, then one for the other. */
enum {
    ROW_POINT = SIDE_COUNT * NETWORK_WIDTH,
    ROW_MOVE = SIDE_COUNT * POLICY_WIDTH,
    ROW_GLANCE = SIDE_COUNT * PRESSURE_COUNT,
};

enum {
    WEIGHTS_POINTS = 0,                                                /* [feature][row] */
    WEIGHTS_HIDDEN = WEIGHTS_POINTS + FEATURE_COUNT * ROW_POINT,       /* [unit][input] */
    WEIGHTS_BIASES = WEIGHTS_HIDDEN + NETWORK_UNITS * NETWORK_INPUTS,  /* [bias][unit] */
    WEIGHTS_OUTPUTS = WEIGHTS_BIASES + BIAS_COUNT * NETWORK_UNITS,     /* [pressure][unit] */
    WEIGHTS_ERRORS = WEIGHTS_OUTPUTS + PRESSURE_COUNT * NETWORK_UNITS, /* [pressure][unit] */
    WEIGHTS_LINKS = WEIGHTS_ERRORS + PRESSURE_COUNT * NETWORK_UNITS,   /* [link trait][unit] */
    WEIGHTS_MOVES = WEIGHTS_LINKS + LINK_TRAIT_COUNT * NETWORK_WIDTH,  /* [feature][row] */
    WEIGHTS_TRAITS = WEIGHTS_MOVES + FEATURE_COUNT * ROW_MOVE,         /* [trait][unit] */
    WEIGHTS_RATINGS = WEIGHTS_TRAITS + TRAIT_COUNT * POLICY_WIDTH,     /* [pressure][unit] */
    WEIGHTS_GLANCES = WEIGHTS_RATINGS + PRESSURE_COUNT * POLICY_WIDTH, /* [feature][row] */
    WEIGHT_COUNT = WEIGHTS_GLANCES + FEATURE_COUNT * ROW_GLANCE,
};

extern _Alignas(64) const int16_t weights[WEIGHT_COUNT];

/* A sum of rows of weights, each as wide as a vector of the network or of the policy. */
struct units {
    lanes low, high;
};

static ALWAYS_INLINE void units_add(struct units *units, int first_weight)
{
    const lanes *row = (const void *)&weights[first_weight];

    units->low += row[0];
    units->high += row[1];
}

static ALWAYS_INLINE void units_store(const struct units *units, int16_t levels[2 * LANES])
{
    memcpy(levels, &units->low, sizeof(lanes));
    memcpy(levels + LANES, &units->high, sizeof(lanes));
}

#endif
