/*
 * What a stone on an empty point would make: a shape along each of the four lines through the
 * point, and from those four together a threat and a feature. Each step is a table look-up.
 */
#ifndef GOMOKU_ENGINE_SHAPE_H
#define GOMOKU_ENGINE_SHAPE_H

#include <stdint.h>

#include "gomoku/board.h"

/* The engine's index for a colour. The opponent of `side` is `!side`. */
enum side { SIDE_BLACK, SIDE_WHITE, SIDE_COUNT };

/* Weakest first. A wide shape is an open one with more ways to grow. */
enum shape {
    SHAPE_DEAD, /* no room for five */
    SHAPE_ONE,
    SHAPE_OPEN_ONE,
    SHAPE_TWO,
    SHAPE_OPEN_TWO,
    SHAPE_WIDE_TWO,
    SHAPE_THREE,      /* one stone from a four */
    SHAPE_OPEN_THREE, /* one stone from an open four */
    SHAPE_WIDE_THREE,
    SHAPE_FOUR,      /* one point makes five */
    SHAPE_OPEN_FOUR, /* two points do */
    SHAPE_FIVE,
    SHAPE_COUNT,
    SHAPE_FOUL = SHAPE_COUNT, /* black's under Renju: an overline, or two fours on the one line */
};

/* Weakest first. "Three" means an open one. */
enum threat {
    THREAT_NONE,
    THREAT_THREE,
    THREAT_DOUBLE_THREE,
    THREAT_FOUR,
    THREAT_FOUR_PLUS, /* with an open two or a closed three on another line */
    THREAT_FOUR_THREE,
    THREAT_OPEN_FOUR, /* or two fours */
    THREAT_FIVE,
    THREAT_COUNT,
};

/* What black's shapes at a point say about playing there under Renju. */
enum foul {
    FOUL_NONE,
    FOUL_POSSIBLE, /* two threes or more, of which some may be false */
    FOUL_CERTAIN,
};

enum {
    DIRECTIONS = GOMOKU_DIRECTIONS,
    SHAPE_REACH = 4, /* the points on either side that decide a shape */
    /* The reach where an overline does not win. The two further points are the fringe. */
    SHAPE_WIDE_REACH = 5,
    SHAPE_FRINGES = 4,
    SHAPE_BITS = 4,
    SHAPE_MASK = (1 << SHAPE_BITS) - 1,
    SHAPE_KEYS = 1 << (2 * (2 * SHAPE_REACH + 1)),
    SHAPE_CROSSINGS = 1 << (DIRECTIONS * SHAPE_BITS),
    FEATURE_GRADE_BITS = 6,
    FEATURE_BITS = 10,
};

/* A line holds two bits a point. A side's stone is `1 << side`. */
enum shape_mark { SHAPE_MARK_EMPTY, SHAPE_MARK_BLACK, SHAPE_MARK_WHITE, SHAPE_MARK_WALL };

struct shape_worth {
    unsigned threat : 8;                 /* enum threat */
    unsigned order : 8;                  /* classical_order() */
    unsigned grade : FEATURE_GRADE_BITS; /* feature_grade() */
    unsigned feature : FEATURE_BITS;     /* feature_of() */
    uint8_t sequels[DIRECTIONS];         /* feature_sequel() */
};

struct shape_tables {
    /* By fringe and key: black's shape, with white's SHAPE_BITS higher. Freestyle has no fringe. */
    const uint8_t *shapes;
    /*
     * By crossing: one side's four shapes, SHAPE_BITS each, the first direction lowest. Under Renju
     * black's threat is an open four only where that is surely allowed, and never a double three.
     */
    const struct shape_worth *worths[SIDE_COUNT];
    const uint8_t *fouls; /* by black's crossing: enum foul; under Renju only */
};

/* Each rule's are built at the first call for it, from any thread, and kept. */
struct shape_tables shape_tables(enum gomoku_rule rule);

/* The key of point number `along` of a line: the marks within reach. A taken point is dead. */
static inline unsigned shape_key(uint64_t line, int along)
{
    return (unsigned)(line >> (2 * (along - SHAPE_REACH))) % SHAPE_KEYS;
}

/* A bit for each point of the fringe that holds a stone of `side`. */
static inline unsigned shape_fringe(uint64_t line, int along, enum side side)
{
    uint64_t stones =
        line >> side & ~(line >> !side) & UINT64_MAX / SHAPE_MARK_WALL; /* lower bits */
    uint64_t fringes = stones | stones >> (4 * SHAPE_WIDE_REACH - 1); /* the same for every point */

    return (unsigned)(fringes >> 2 * (along - SHAPE_WIDE_REACH)) % SHAPE_FRINGES;
}

static inline enum shape shape_in(unsigned crossing, int direction)
{
    return (enum shape)(crossing >> (direction * SHAPE_BITS) & SHAPE_MASK);
}

/* The top bit of each of the packed `shapes` that is `least` or better. `least` is below a four. */
static inline uint32_t shape_lines(uint32_t shapes, enum shape least)
{
    const uint32_t each = UINT32_MAX / SHAPE_MASK;
    const uint32_t top = 1 << (SHAPE_BITS - 1);

    return (((shapes & each * (top - 1)) + each * (top - least)) | shapes) & each * top;
}

static inline unsigned shape_replace(unsigned crossing, int direction, unsigned shape)
{
    int shift = direction * SHAPE_BITS;

    return (crossing & ~((unsigned)SHAPE_MASK << shift)) | shape << shift;
}

#endif
