/*
 * The inputs of the network and the policy. For one side, a point's feature is its four shapes in
 * any order, and its grade is a rough summary of the best two.
 *
 * Most features are too rare to learn from alone, so in training each shares weights with others
 * through its factors: one for each pair of its shapes, and one for the best three together.
 */
#ifndef GOMOKU_ENGINE_FEATURES_H
#define GOMOKU_ENGINE_FEATURES_H

#include "gomoku/engine/shape.h"

enum {
    /* A position with a five to make is never evaluated, so a five counts as an open four. */
    FEATURE_SHAPES = SHAPE_FIVE,
    FEATURE_PAIRS = FEATURE_SHAPES * (FEATURE_SHAPES + 1) / 2,
    FEATURE_TRIPLES = FEATURE_PAIRS * (FEATURE_SHAPES + 2) / 3,
    /* FEATURE_FOUL and FEATURE_FOUL_POSSIBLE occur only for black under Renju. */
    FEATURE_FOUL = FEATURE_TRIPLES * (FEATURE_SHAPES + 3) / 4,
    FEATURE_FOUL_POSSIBLE,
    FEATURE_COUNT,
    FEATURE_FACTOR_COUNT = FEATURE_PAIRS + FEATURE_TRIPLES + FEATURE_COUNT - FEATURE_FOUL,
    FEATURE_FACTORS_MAX = 7, /* of one feature */
    FEATURE_GRADE_COUNT = 21,
};

struct feature_factors {
    int count;
    int factors[FEATURE_FACTORS_MAX];
};

/* The feature's number: 0 for four dead shapes, and higher for a better best shape. */
unsigned feature_of(const enum shape shapes[DIRECTIONS]);

/* The grade: 0 for four dead shapes, and higher for a better best shape. */
unsigned feature_grade(const enum shape shapes[DIRECTIONS]);

struct feature_factors feature_factors(int feature);

#endif
