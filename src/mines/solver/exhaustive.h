/*
 * The exact search, for a position with few layouts. What a player knows is the set of layouts that
 * are still possible, and opening a spot splits the set by the number shown. The search lists every
 * layout, then finds the move that wins in the most of them.
 *
 * A spot that shows the same number whenever it is safe is dead: it tells nothing, and can wait.
 * Any other spot is living. With only dead spots left, exactly one layout is won. A living spot
 * that is always safe is opened without trying the others. Otherwise the safest are tried first,
 * and a spot is dropped as soon as the layouts that it has not yet lost cannot beat the best so
 * far. Results are cached by a 64-bit hash of the set.
 */
#ifndef MINES_SOLVER_EXHAUSTIVE_H
#define MINES_SOLVER_EXHAUSTIVE_H

#include "mines/solver/effort.h"
#include "mines/solver/frontier.h"

enum { EXHAUSTIVE_SPOTS_MAX = 64 };

/* Start from { 0 }. */
struct exhaustive {
    int spot; /* the result: the best move */
    int wins; /* the number of layouts in which that move wins */

    int spots[EXHAUSTIVE_SPOTS_MAX], spot_count; /* all that are unknown */
    struct exhaustive_layout *layouts;
    struct exhaustive_entry *cache;
    uint16_t *sets; /* a stack of lists of layouts */
    int layout_count, layout_capacity, cache_capacity, set_capacity;
};

/*
 * Finds the best move on a workboard that has a spot that is sometimes safe, and leaves the
 * workboard unusable. The frontier may be older than some of the workboard's marks. False if there
 * are too many spots or layouts, or the effort runs out.
 *
 * After the first move only the `breadth` safest guesses are tried. With EXHAUSTIVE_SPOTS_MAX the
 * result is exact. With fewer, `wins` is what some way of playing wins, and may not be the most.
 */
bool exhaustive_search(struct exhaustive *exhaustive, struct workboard *workboard,
                       const struct frontier *frontier, int breadth, struct effort *effort);
void exhaustive_free(struct exhaustive *exhaustive);

#endif
