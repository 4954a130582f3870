/*
 * How likely a move is to be the best, without playing it: the logarithm of its odds, up to a
 * constant. It is found in two steps. policy_glance() adds two trained weights, one for each side's
 * feature at the point. For the few moves that then seem likely, policy_refine() runs a small
 * network: it sums a vector for each of those features and for each trait of the move and of the
 * position, sets negative values to 0, and weighs the rest.
 */
#ifndef GOMOKU_ENGINE_POLICY_H
#define GOMOKU_ENGINE_POLICY_H

#include "gomoku/engine/features.h"
#include "gomoku/engine/moves.h"
#include "gomoku/engine/network.h"

enum {
    POLICY_WIDTH = 2 * LANES, /* of a vector */
    POLICY_SCORE_BANDS = 12,  /* bands of the evaluation */
    POLICY_FOURS = 4,         /* counts of the fours that a side could make */
    POLICY_BEARINGS = 10,     /* positions relative to an earlier move */
    POLICY_CROWDS = 5,        /* counts of one side's stones next to the point */
    POLICY_MARGINS = 6,       /* distances from an edge */
    POLICY_LIKELY = 2060,     /* the most that a likely move's first rating trails the best */
    POLICY_SCENE_TRAITS = 1 + SIDE_COUNT + NETWORK_BIASES,
    POLICY_POINT_TRAITS = 6, /* that every move has, before those of its lines */
    POLICY_TRAITS_MAX = POLICY_POINT_TRAITS + 2 * SIDE_COUNT * DIRECTIONS, /* of a move */
};

/* Where each family of traits starts. "Own" is the mover's and "other" its opponent's. */
enum {
    /* Of a position. */
    TRAITS_SCORE_BAND = 0,
    TRAITS_THREATS = TRAITS_SCORE_BAND + POLICY_SCORE_BANDS, /* a side's best, and its fours */
    TRAITS_BIASES = TRAITS_THREATS + SIDE_COUNT * THREAT_COUNT * POLICY_FOURS, /* the network's */
    /* Of a move. */
    TRAITS_GRADES = TRAITS_BIASES + BIAS_COUNT, /* own and other grade */
    TRAITS_LAST = TRAITS_GRADES + FEATURE_GRADE_COUNT * FEATURE_GRADE_COUNT, /* and a grade */
    TRAITS_EARLIER = TRAITS_LAST + SIDE_COUNT * POLICY_BEARINGS * FEATURE_GRADE_COUNT,
    TRAITS_CROWD = TRAITS_EARLIER + POLICY_BEARINGS * FEATURE_GRADE_COUNT,
    TRAITS_MARGINS = TRAITS_CROWD + POLICY_CROWDS * POLICY_CROWDS,
    TRAITS_SEQUELS = TRAITS_MARGINS + POLICY_MARGINS * POLICY_MARGINS, /* own lines, then other */
    TRAIT_COUNT = TRAITS_SEQUELS + SIDE_COUNT * SEQUEL_TRAIT_COUNT,
};

/* What all the moves of a position have in common. */
struct policy_scene {
    const struct position *position;
    int pressure;
    int last, earlier; /* the opponent's last move and the mover's own; NO_CELL if not known */
    uint16_t traits[POLICY_SCENE_TRAITS];
};

/* `estimate` is the evaluation of the position. */
struct policy_scene policy_scene(const struct position *position, int estimate);

/* Lists the traits of a move, and returns how many it has. */
int policy_traits(const struct policy_scene *scene, int cell, uint16_t traits[POLICY_TRAITS_MAX]);

/* Rates each move of the list, in units of 1 / WEIGHT_ONE, and returns the best rating. */
int policy_glance(const struct policy_scene *scene, const struct move_list *list, int *ratings);

/* Adds to the rating of each move whose index in the list is among the `count` in `chosen`. */
void policy_refine(const struct policy_scene *scene, const struct move_list *list,
                   const int *chosen, int count, int *ratings);

#endif
