/*
 * The classes by which the fitted weights know a point, for one side. Its kind is its four shapes
 * in any order; its grade is a rough summary of the best two.
 *
 * Most kinds are too rare to be given weights of their own, so a kind's weights are the sum of its
 * factors': one for each pair of its shapes, and one for the best three together.
 */
#ifndef GOMOKU_ENGINE_FEATURES_H
#define GOMOKU_ENGINE_FEATURES_H

#include "gomoku/engine/shape.h"

enum {
    /* Nothing is judged while there is a five to make, so a five passes for an open four. */
    FEATURE_SHAPES = SHAPE_FIVE,
    FEATURE_PAIRS = FEATURE_SHAPES * (FEATURE_SHAPES + 1) / 2,
    FEATURE_TRIPLES = FEATURE_PAIRS * (FEATURE_SHAPES + 2) / 3,
    FEATURE_FOUL =
        FEATURE_TRIPLES * (FEATURE_SHAPES + 3) / 4, /* black's under Renju, as is the next */
    FEATURE_FOUL_IF_TRUE,
    FEATURE_COUNT,
    FEATURE_FACTOR_COUNT = FEATURE_PAIRS + FEATURE_TRIPLES + FEATURE_COUNT - FEATURE_FOUL,
    FEATURE_FACTORS_MAX = 7, /* of one kind */
    GRADE_COUNT = 21,
};

struct feature_factors {
    int count;
    int factors[FEATURE_FACTORS_MAX];
};

/* Both are 0 for four dead shapes, and rise with the best shape. */
unsigned feature_of(const enum shape shapes[DIRECTIONS]);
unsigned feature_grade(const enum shape shapes[DIRECTIONS]);

struct feature_factors feature_factors(int kind);

#endif
