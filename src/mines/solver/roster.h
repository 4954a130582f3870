/* Every layout of a position that has few, one by one. */
#ifndef MINES_SOLVER_ROSTER_H
#define MINES_SOLVER_ROSTER_H

#include "mines/solver/effort.h"
#include "mines/solver/frontier.h"

enum {
    ROSTER_SPOTS_MAX = 64,
    ROSTER_LAYOUTS_MAX = 20000,
    ROSTER_PLANES = 4, /* the bits of a number */
};

/* Bit i of each word is about the roster's spot i. */
struct layout {
    uint64_t mines;
    uint64_t shows[ROSTER_PLANES]; /* for a safe spot, the mines among its unknown neighbours */
    uint64_t key;                  /* random, so that a sum of keys stands for a set of layouts */
};

/* Start from { 0 }, and free `layouts`. */
struct roster {
    int spots[ROSTER_SPOTS_MAX], spot_count; /* all that are unknown */
    struct layout *layouts;
    int count, capacity;
};

/*
 * Lists them by backtracking along the frontier, which may predate some of the workboard's marks.
 * The workboard is used up. False past either limit, or for lack of effort.
 */
bool roster_list(struct roster *roster, struct workboard *workboard,
                 const struct frontier *frontier, struct effort *effort);

#endif
