/*
 * The inputs of the network and the policy. For one side, a point's feature is its four shapes in
 * any order, and its grade is a rough summary of the best two. Attacks run from one line to the
 * next, so its sequels tell the points along each line what they could lead on to.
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
    FEATURE_TIERS = 6,
    FEATURE_GRADE_COUNT = FEATURE_TIERS * (FEATURE_TIERS + 1) / 2,
    SEQUEL_TIER = 32, /* the unit of a sequel's tier; its grade is the remainder */
};

struct feature_factors {
    int count;
    int factors[FEATURE_FACTORS_MAX];
};

/* From 0: too little to count, a two, an open two, a three, an open three, and a four or more. */
static inline int feature_tier(int shape)
{
    static const uint8_t tiers[SHAPE_MASK + 1] = {
        [SHAPE_TWO] = 1,   [SHAPE_OPEN_TWO] = 2,   [SHAPE_WIDE_TWO] = 2,
        [SHAPE_THREE] = 3, [SHAPE_OPEN_THREE] = 4, [SHAPE_WIDE_THREE] = 4,
        [SHAPE_FOUR] = 5,  [SHAPE_OPEN_FOUR] = 5,  [SHAPE_FIVE] = 5,
    };

    return tiers[shape];
}

/* A point as seen along one line: its tier on that line, and the `grade` of the other three. */
static inline uint8_t feature_sequel(enum shape shape, int grade)
{
    const int tier = feature_tier((int)shape);

    return (uint8_t)(tier ? tier * SEQUEL_TIER + grade : 0);
}

/* The feature's number: 0 for four dead shapes, and higher for a better best shape. */
unsigned feature_of(const enum shape shapes[DIRECTIONS]);

/* The grade: 0 for four dead shapes, and higher for a better best shape. */
unsigned feature_grade(const enum shape shapes[DIRECTIONS]);

struct feature_factors feature_factors(int feature);

#endif
