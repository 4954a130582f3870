/*
 * What a move leads on to along one of its lines, and what the opponent gains by blocking there.
 *
 * A point's feature tells only of its own four lines. Attacks run from one line to the next, so the
 * network and the policy both look one line further.
 */
#ifndef GOMOKU_ENGINE_SEQUELS_H
#define GOMOKU_ENGINE_SEQUELS_H

#include <stddef.h>

#include "base/util.h"
#include "gomoku/engine/features.h"
#include "gomoku/engine/position.h"

/* Where each family of a line's traits starts. Both begin with the move's own tier on the line. */
enum {
    /* The tier and the grade of the best sequel. */
    SEQUELS_BEST = 0,
    /* The best grade that a block has. */
    SEQUELS_BLOCK = FEATURE_TIERS * FEATURE_TIERS * FEATURE_GRADE_COUNT,
    SEQUEL_TRAIT_COUNT = SEQUELS_BLOCK + FEATURE_TIERS * FEATURE_GRADE_COUNT,
    SEQUEL_REACH = 3,
};

struct sequel_traits {
    int best, block;
};

/* Byte by byte, the greatest of the prospects within reach of `middle`, leaving its own out. */
static ALWAYS_INLINE struct prospect best_prospect(const struct prospect *middle, ptrdiff_t step)
{
    struct prospect best;

    for (size_t i = 0; i < sizeof best; i++) {
        uint8_t byte = 0;

        UNROLLED_FULLY
        for (int steps = -SEQUEL_REACH; steps <= SEQUEL_REACH; steps++) {
            const uint8_t near = steps ? ((const uint8_t *)&middle[steps * step])[i] : 0;

            byte = near > byte ? near : byte;
        }
        ((uint8_t *)&best)[i] = byte;
    }
    return best;
}

/* Only the points of the highest tier on the line count: they share the move's shape. */
static ALWAYS_INLINE struct sequel_traits sequel_traits(const struct position *position,
                                                        enum side side, int cell, int direction)
{
    const struct prospect *middle = &position->prospects[cell];
    const struct prospect most = best_prospect(middle, cell_step(direction));
    const int tier = middle->sides[side].sequels[direction] / SEQUEL_TIER;
    const int best = most.sides[side].sequels[direction];
    const int tiers = tier * FEATURE_TIERS + best / SEQUEL_TIER;

    return (struct sequel_traits){
        SEQUELS_BEST + tiers * FEATURE_GRADE_COUNT + best % SEQUEL_TIER,
        SEQUELS_BLOCK + tier * FEATURE_GRADE_COUNT +
            most.sides[side].blocks[direction] % SEQUEL_TIER,
    };
}

#endif
