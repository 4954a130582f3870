/*
 * How likely a move is to be the best, without playing it: the logarithm of its odds, up to a
 * constant. It is found in two steps. policy_glance() adds two trained weights, one for each side's
 * feature at the point. For the few moves that then seem likely, policy_refine() adds a weight for
 * each trait.
 */
#ifndef GOMOKU_ENGINE_POLICY_H
#define GOMOKU_ENGINE_POLICY_H

#include "gomoku/engine/features.h"
#include "gomoku/engine/moves.h"

enum {
    POLICY_SCORE_BANDS = 6, /* bands of the evaluation */
    POLICY_BEARINGS = 10,   /* positions relative to an earlier move */
    POLICY_CROWDS = 5,      /* counts of one side's stones next to the point */
    POLICY_LINE_SHAPES = SHAPE_FOUR - SHAPE_OPEN_TWO + 1,
    POLICY_LIKELY = 1400, /* the most that a likely move's first rating trails the best */
    POLICY_TRAITS_MAX = 8 + SIDE_COUNT * DIRECTIONS,
};

/* Where each family of traits starts. "Own" is the mover's and "other" its opponent's. */
enum {
    TRAITS_GRADES = 0, /* own and other grade */
    TRAITS_SCORE_BAND = TRAITS_GRADES + PRESSURE_COUNT * FEATURE_GRADE_COUNT *
                                            FEATURE_GRADE_COUNT, /* and a grade */
    TRAITS_LAST =
        TRAITS_SCORE_BAND + SIDE_COUNT * POLICY_SCORE_BANDS * FEATURE_GRADE_COUNT, /* and a grade */
    TRAITS_EARLIER =
        TRAITS_LAST + SIDE_COUNT * POLICY_BEARINGS * FEATURE_GRADE_COUNT, /* and own grade */
    TRAITS_CROWD = TRAITS_EARLIER + POLICY_BEARINGS * FEATURE_GRADE_COUNT,
    /* A shape, and the best grade that crosses its line nearby: what the move leads on to. */
    TRAITS_SEQUEL = TRAITS_CROWD + PRESSURE_COUNT * POLICY_CROWDS * POLICY_CROWDS,
    TRAIT_COUNT =
        TRAITS_SEQUEL + PRESSURE_COUNT * SIDE_COUNT * POLICY_LINE_SHAPES * FEATURE_GRADE_COUNT,
};

/* What all the moves of a position have in common. */
struct policy_scene {
    const struct position *position;
    int pressure;
    int score_band;
    int last, earlier; /* the opponent's last move and the mover's own; NO_CELL if not known */
};

/* `estimate` is the evaluation of the position. */
struct policy_scene policy_scene(const struct position *position, int estimate);

/* Lists the traits of a move, and returns how many it has. */
int policy_traits(const struct policy_scene *scene, int cell, uint16_t traits[POLICY_TRAITS_MAX]);

/* Rates each move of the list, in units of 1 / WEIGHT_ONE, and returns the best rating. */
int policy_glance(const struct policy_scene *scene, const struct move_list *list, int *ratings);

/* The sum of the weights of a move's traits, to add to its rating. */
int policy_refine(const struct policy_scene *scene, int cell);

#endif
