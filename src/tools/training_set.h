/* Positions from self-play, cut down to what the engine's network and policy see of them. */
#ifndef TOOLS_TRAINING_SET_H
#define TOOLS_TRAINING_SET_H

#include <stdio.h>

#include "gomoku/engine/weights.h"

/* So many more points than on an empty board have these two features. */
struct sample_points {
    int16_t own, other; /* the mover's feature and its opponent's */
    int16_t count;
};

struct sample_link {
    int other; /* 1 if it is not the mover's */
    int count;
    int traits[LINK_TRAITS_MAX];
};

struct sample {
    float chance; /* that the mover wins, by its search and those of the next few moves */
    float odds;   /* the logarithm of those that its own search gave */
    enum pressure pressure;
    struct network_biases biases;
    uint16_t traits[POLICY_SCENE_TRAITS];
    int point_count;
    int move_count; /* 0 if there was no choice to learn from */
    int best;       /* the index of the search's move */
    int link_count;
    struct sample_points *points;
    struct sample_link *links;
    uint16_t
        *moves; /* for each: the two features, the number of traits (0 if unlikely), and those */
};

/* { 0 } is empty. */
struct training_set {
    struct sample *all;
    int count, capacity;
};

/*
 * Adds the games that src/tools/selfplay.c wrote: one in 25 to `kept_back`, and the rest to `set`.
 * A game ends at the first thing amiss in it. The weights built in decide which moves are likely.
 */
void training_set_read(struct training_set *set, struct training_set *kept_back, FILE *file);
void training_set_free(struct training_set *set);

#endif
