/* Positions from self-play, cut down to what the engine's network and policy see of them. */
#ifndef SUPPORT_LESSONS_H
#define SUPPORT_LESSONS_H

#include <stdio.h>

#include "gomoku/engine/weights.h"

/* So many more points than on an empty board have these two kinds. */
struct lesson_points {
    int16_t own, other; /* the mover's kind and its opponent's */
    int16_t count;
};

struct lesson {
    float chance; /* that the mover wins, by its search and those of the next few moves */
    enum pressure pressure;
    enum role role;
    int point_count;
    int move_count; /* 0 if there was no choice to learn from */
    int best;       /* the index of the search's move */
    struct lesson_points *points;
    uint16_t *moves; /* for each: the two kinds, the number of traits, and the traits */
};

/* { 0 } is empty. */
struct lessons {
    struct lesson *all;
    int count, capacity;
};

/* Adds the games that tests/tools/selfplay.c wrote. A game ends at the first thing amiss in it. */
void lessons_read(struct lessons *lessons, FILE *file);
void lessons_free(struct lessons *lessons);

#endif
