/*
 * The classes by which the fitted weights know a point, for one side. Its kind is its four shapes
 * in any order; its grade is a rough summary of the best two.
 *
 * Most kinds are too rare to be given weights of their own, so a kind's weights are the sum of its
 * factors': one for each pair of its shapes, and one for the best three together.
 */
#ifndef GOMOKU_ENGINE_KIND_H
#define GOMOKU_ENGINE_KIND_H

#include "gomoku/engine/shape.h"

enum {
    /* Nothing is judged while there is a five to make, so a five passes for an open four. */
    KIND_SHAPES = SHAPE_FIVE,
    KIND_PAIRS = KIND_SHAPES * (KIND_SHAPES + 1) / 2,
    KIND_TRIPLES = KIND_PAIRS * (KIND_SHAPES + 2) / 3,
    KIND_FOUL = KIND_TRIPLES * (KIND_SHAPES + 3) / 4, /* black's under Renju, as is the next */
    KIND_FOUL_IF_TRUE,
    KIND_COUNT,
    KIND_FACTOR_COUNT = KIND_PAIRS + KIND_TRIPLES + KIND_COUNT - KIND_FOUL,
    KIND_FACTORS_MAX = 7, /* of one kind */
    GRADE_COUNT = 21,
};

struct kind_factors {
    int count;
    int factors[KIND_FACTORS_MAX];
};

/* Both are 0 for four dead shapes, and rise with the best shape. */
unsigned kind_of(const enum shape shapes[DIRECTIONS]);
unsigned kind_grade(const enum shape shapes[DIRECTIONS]);

struct kind_factors kind_factors(int kind);

#endif
