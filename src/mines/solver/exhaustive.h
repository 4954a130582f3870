/*
 * The exact endgame. What a player knows is the set of layouts that are still possible, and opening
 * a spot splits the set by the number shown. The search finds the move that wins in the most.
 *
 * A spot that shows the same number whenever it is safe is dead: it tells nothing, and can wait.
 * With only dead spots left, one layout is won. A living spot that is always safe is opened with no
 * thought for others. Else the safest go first, and a spot is dropped as soon as the layouts that
 * it has not yet lost cannot beat the best so far. Sets are remembered by a 64-bit hash.
 */
#ifndef MINES_SOLVER_EXHAUSTIVE_H
#define MINES_SOLVER_EXHAUSTIVE_H

#include "mines/solver/roster.h"

struct exhaustive_note {
    uint64_t key;
    int wins;
    bool exact; /* else `wins` is an upper bound */
};

/* Start from { 0 }. */
struct exhaustive {
    struct roster roster;
    int spot; /* the result: the best move */
    int wins; /* and in how many of the roster's layouts it wins */

    struct exhaustive_note *notes;
    uint16_t *sets; /* a stack of lists of layouts */
    int note_capacity, set_capacity;
};

/* Searches the roster, which must have a spot that is sometimes safe. False for lack of effort. */
bool exhaustive_search(struct exhaustive *exhaustive, struct effort *effort);
void exhaustive_free(struct exhaustive *exhaustive);

#endif
