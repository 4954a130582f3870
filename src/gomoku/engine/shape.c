/*
 * No shape is written out by hand. A line is a five if the run through its centre is long enough;
 * otherwise it is one step short of the best that one more stone can make of it. Gaps and edges
 * then come out right by themselves. To one side a wall is as good as an enemy stone, so the
 * memoised recursion meets only 3^8 lines.
 */
#include "gomoku/engine/shape.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "gomoku/engine/weights.h"

enum {
    KEY_POINTS = 2 * SHAPE_REACH,
    BLACK_BITS = (SHAPE_KEYS - 1) / 3, /* the lower bit of every point */
    UNKNOWN = 0xff,
};

/* What a line is, when the best that one more stone makes of it is the index. */
static const struct {
    enum shape usual;
    int ways; /* with this many points that do so, it is `better` */
    enum shape better;
} step_back[SHAPE_COUNT] = {
    [SHAPE_FIVE] = { SHAPE_FOUR, 2, SHAPE_OPEN_FOUR },
    [SHAPE_OPEN_FOUR] = { SHAPE_OPEN_THREE, 2, SHAPE_WIDE_THREE },
    [SHAPE_FOUR] = { SHAPE_THREE, 0, SHAPE_THREE },
    [SHAPE_WIDE_THREE] = { SHAPE_OPEN_TWO, 2, SHAPE_WIDE_TWO },
    [SHAPE_OPEN_THREE] = { SHAPE_OPEN_TWO, 0, SHAPE_OPEN_TWO },
    [SHAPE_THREE] = { SHAPE_TWO, 0, SHAPE_TWO },
    [SHAPE_WIDE_TWO] = { SHAPE_OPEN_ONE, 0, SHAPE_OPEN_ONE },
    [SHAPE_OPEN_TWO] = { SHAPE_OPEN_ONE, 0, SHAPE_OPEN_ONE },
    [SHAPE_TWO] = { SHAPE_ONE, 0, SHAPE_ONE },
};

static struct shape_tables tables;

static enum mark mark_at(unsigned key, int point)
{
    return (enum mark)(key >> (2 * point) & MARK_WALL);
}

static int run_through_centre(unsigned key)
{
    int run = 1;

    for (int i = SHAPE_REACH - 1; i >= 0 && mark_at(key, i) == MARK_BLACK; i--)
        run++;
    for (int i = SHAPE_REACH; i < KEY_POINTS && mark_at(key, i) == MARK_BLACK; i++)
        run++;
    return run;
}

/* Black's shape on a line without walls. */
static enum shape classify(uint8_t *memo, unsigned key)
{
    enum shape best = SHAPE_DEAD;
    int ways = 0;

    if (memo[key] != UNKNOWN)
        return memo[key];
    if (run_through_centre(key) >= GOMOKU_FIVE)
        return memo[key] = SHAPE_FIVE;
    for (int i = 0; i < KEY_POINTS; i++) {
        if (mark_at(key, i) != MARK_EMPTY)
            continue;

        enum shape next = classify(memo, key | (unsigned)MARK_BLACK << (2 * i));

        if (next > best) {
            best = next;
            ways = 0;
        }
        ways += next == best;
    }
    best = ways >= step_back[best].ways ? step_back[best].better : step_back[best].usual;
    return memo[key] = (uint8_t)best;
}

static void build_shapes(void)
{
    uint8_t *memo = memory_alloc(SHAPE_KEYS, 1);

    memset(memo, UNKNOWN, SHAPE_KEYS);
    for (unsigned key = 0; key < SHAPE_KEYS; key++) {
        unsigned black = key & BLACK_BITS; /* walls are in both */
        unsigned white = key >> 1 & BLACK_BITS;

        tables.shapes[key] = (uint8_t)(classify(memo, (black & ~white) | white << 1) |
                                       classify(memo, (white & ~black) | black << 1) << SHAPE_BITS);
    }
    free(memo);
}

static enum threat threat_of(const enum shape shapes[DIRECTIONS])
{
    int have[SHAPE_COUNT] = { 0 };

    for (int direction = 0; direction < DIRECTIONS; direction++)
        have[shapes[direction]]++;

    int threes = have[SHAPE_OPEN_THREE] + have[SHAPE_WIDE_THREE];
    int lesser = have[SHAPE_THREE] + have[SHAPE_OPEN_TWO] + have[SHAPE_WIDE_TWO];

    if (have[SHAPE_FIVE])
        return THREAT_FIVE;
    if (have[SHAPE_OPEN_FOUR] || have[SHAPE_FOUR] > 1)
        return THREAT_OPEN_FOUR;
    if (have[SHAPE_FOUR] && threes)
        return THREAT_FOUR_THREE;
    if (have[SHAPE_FOUR])
        return lesser ? THREAT_FOUR_PLUS : THREAT_FOUR;
    if (threes)
        return threes > 1 ? THREAT_DOUBLE_THREE : THREAT_THREE;
    return THREAT_NONE;
}

static void build_worths(void)
{
    for (unsigned crossing = 0; crossing < SHAPE_CROSSINGS; crossing++) {
        enum shape shapes[DIRECTIONS];
        int valid = 0;

        for (int direction = 0; direction < DIRECTIONS; direction++) {
            shapes[direction] = shape_in(crossing, direction);
            valid += shapes[direction] < SHAPE_COUNT;
        }
        if (valid == DIRECTIONS)
            tables.worths[crossing] = weights_worth(shapes, threat_of(shapes));
    }
}

static void build(void)
{
    build_shapes();
    build_worths();
}

const struct shape_tables *shape_tables(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, build);
    return &tables;
}
