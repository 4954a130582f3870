/*
 * No shape is written out by hand. A line is a five if the run through its centre is long enough;
 * otherwise it is one step short of the best that one more stone can make of it. This handles gaps
 * and edges with no special cases. For one side a wall is the same as an enemy stone, so the
 * memoised recursion meets only 3^8 lines. Where an overline does not win, it runs once for each
 * fringe: a stone there can only spoil a five, so the recursion never adds one.
 */
#include "gomoku/engine/shape.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/util.h"
#include "gomoku/engine/classical.h"
#include "gomoku/engine/features.h"

enum {
    KEY_POINTS = 2 * SHAPE_REACH,
    LINES = 1 << (2 * KEY_POINTS), /* the keys of an empty point, with the point left out */
    BLACK_BITS = (LINES - 1) / 3,  /* the lower bit of every point */
    HALVES = 1 << (2 * SHAPE_REACH),
    UNKNOWN = 0xff,
};

/* A line's shape, indexed by the best shape that one more stone makes of it. */
static const struct {
    enum shape usual;
    int ways; /* with this many such points, the shape is `better` */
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

/* The lines of one side under one rule, with one fringe. */
struct survey {
    bool exact; /* an overline is no five */
    bool fouls;
    unsigned fringe;
    uint8_t memo[LINES];
};

static uint8_t freestyle_shapes[SHAPE_KEYS];
static uint8_t exact_shapes[SHAPE_FRINGES * SHAPE_KEYS];
static uint8_t renju_shapes[SHAPE_FRINGES * SHAPE_KEYS];
static struct shape_worth worths[SHAPE_CROSSINGS];
static struct shape_worth renju_worths[SHAPE_CROSSINGS]; /* black's */
static uint8_t renju_fouls[SHAPE_CROSSINGS];

static enum shape_mark mark_at(unsigned key, int point)
{
    return (enum shape_mark)(key >> (2 * point) & SHAPE_MARK_WALL);
}

static int run_through_centre(unsigned key, unsigned fringe)
{
    int behind = 0;
    int ahead = 0;

    while (behind < SHAPE_REACH && mark_at(key, SHAPE_REACH - 1 - behind) == SHAPE_MARK_BLACK)
        behind++;
    while (ahead < SHAPE_REACH && mark_at(key, SHAPE_REACH + ahead) == SHAPE_MARK_BLACK)
        ahead++;
    return behind + 1 + ahead + (behind == SHAPE_REACH && fringe & 1) +
           (ahead == SHAPE_REACH && fringe & 2);
}

static enum shape classify(struct survey *survey, unsigned key);

/* For a line whose run through the centre is short of five. */
static enum shape classify_by_growth(struct survey *survey, unsigned key)
{
    enum shape best = SHAPE_DEAD;
    int ways = 0;

    for (int i = 0; i < KEY_POINTS; i++) {
        if (mark_at(key, i) != SHAPE_MARK_EMPTY)
            continue;

        enum shape next = classify(survey, key | (unsigned)SHAPE_MARK_BLACK << (2 * i));

        if (next > best && next != SHAPE_FOUL) {
            best = next;
            ways = 0;
        }
        ways += next == best;
    }
    return ways >= step_back[best].ways ? step_back[best].better : step_back[best].usual;
}

/* Black's shape on a line without walls. */
static enum shape classify(struct survey *survey, unsigned key)
{
    if (survey->memo[key] != UNKNOWN)
        return survey->memo[key];

    int run = run_through_centre(key, survey->fringe);
    enum shape shape = run < GOMOKU_FIVE ? classify_by_growth(survey, key) : SHAPE_FIVE;

    if (survey->exact && run > GOMOKU_FIVE)
        shape = survey->fouls ? SHAPE_FOUL : SHAPE_DEAD;
    if (survey->fouls && shape == SHAPE_OPEN_FOUR && run < GOMOKU_FIVE - 1)
        shape = SHAPE_FOUL;
    return survey->memo[key] = (uint8_t)shape;
}

/* Walls lie only beyond the board, so most halves of a line cannot occur. Lists those that can. */
static int list_halves(uint8_t halves[HALVES], bool ahead)
{
    int count = 0;

    for (unsigned half = 0; half < HALVES; half++) {
        unsigned walls = half & half >> 1 & BLACK_BITS;
        unsigned beyond = (ahead ? walls << 2 : walls >> 2) % HALVES;

        if (!(beyond & ~walls))
            halves[count++] = (uint8_t)half;
    }
    return count;
}

static void add_shapes(uint8_t *shapes, struct survey *survey, enum side side)
{
    uint8_t behind[HALVES], ahead[HALVES];
    int count = min_int(list_halves(behind, false), list_halves(ahead, true));

    for (int i = 0; i < count; i++) {
        for (int j = 0; j < count; j++) {
            unsigned line = (unsigned)(ahead[i] * HALVES + behind[j]);
            unsigned own = line >> side & BLACK_BITS; /* walls are in both */
            unsigned other = line >> !side & BLACK_BITS;

            shapes[(ahead[i] * HALVES << 2) + behind[j]] |=
                (uint8_t)(classify(survey, (own & ~other) | other << 1) << side * SHAPE_BITS);
        }
    }
}

static void build_shapes(uint8_t *shapes, enum gomoku_rule rule, unsigned fringes)
{
    struct survey *survey = memory_alloc(1, sizeof(*survey));

    survey->exact = rule != RULE_FREESTYLE;
    survey->fouls = rule == RULE_RENJU;
    for (; survey->fringe < fringes; survey->fringe++, shapes += SHAPE_KEYS) {
        memset(survey->memo, UNKNOWN, LINES);
        add_shapes(shapes, survey, SIDE_BLACK);
        if (rule == RULE_RENJU)
            for (unsigned key = 0; key < SHAPE_KEYS; key++)
                shapes[key] |= freestyle_shapes[key] & SHAPE_MASK << SHAPE_BITS;
        else
            add_shapes(shapes, survey, SIDE_WHITE);
    }
    free(survey);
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

static struct shape_worth worth_of(unsigned crossing)
{
    enum shape shapes[DIRECTIONS];

    for (int direction = 0; direction < DIRECTIONS; direction++)
        shapes[direction] = shape_in(crossing, direction);
    return (struct shape_worth){
        .threat = (uint8_t)threat_of(shapes),
        .order = (uint8_t)classical_order(crossing),
        .grade = feature_grade(shapes) % (1 << FEATURE_GRADE_BITS),
        .feature = feature_of(shapes) % (1 << FEATURE_BITS),
    };
}

/*
 * Swaps the first two shapes that are in rising order, which makes the crossing a smaller number. A
 * sorted crossing is returned unchanged.
 */
static unsigned more_sorted(unsigned crossing)
{
    for (int direction = 0; direction + 1 < DIRECTIONS; direction++) {
        enum shape first = shape_in(crossing, direction);
        enum shape second = shape_in(crossing, direction + 1);

        if (first < second)
            return shape_replace(shape_replace(crossing, direction, second), direction + 1, first);
    }
    return crossing;
}

/* The order of the shapes does not matter, so most crossings copy one that is already known. */
static void build_worths(void)
{
    for (unsigned crossing = 0; crossing < SHAPE_CROSSINGS; crossing++) {
        unsigned twin = more_sorted(crossing);

        if (twin != crossing)
            worths[crossing] = worths[twin];
        else if (shape_in(crossing, 0) < SHAPE_COUNT)
            worths[crossing] = worth_of(crossing);
        for (int direction = 0; direction < DIRECTIONS; direction++)
            worths[crossing].sequels[direction] =
                feature_sequel(shape_in(crossing, direction),
                               worths[shape_replace(crossing, direction, SHAPE_DEAD)].grade);
    }
}

/* Whether a crossing is a foul for black under Renju. Adjusts `worth` to match. */
static enum foul judge_crossing(unsigned crossing, struct shape_worth *worth)
{
    int have[SHAPE_MASK + 1] = { 0 };
    unsigned allowed = crossing; /* the most that it makes, if it is allowed */
    int threes = 0;

    for (int direction = 0; direction < DIRECTIONS; direction++) {
        enum shape shape = shape_in(crossing, direction);
        bool three = shape == SHAPE_OPEN_THREE || shape == SHAPE_WIDE_THREE;

        have[shape]++;
        threes += three;
        if (shape == SHAPE_FOUL || (three && threes > 1))
            allowed = shape_replace(allowed, direction, SHAPE_DEAD);
    }
    *worth = worths[allowed];
    if (have[SHAPE_FIVE])
        return FOUL_NONE;
    if (have[SHAPE_FOUL] || have[SHAPE_FOUR] + have[SHAPE_OPEN_FOUR] > 1) {
        *worth = worths[SHAPE_DEAD];
        worth->feature = FEATURE_FOUL;
        return FOUL_CERTAIN;
    }
    if (threes < 2)
        return FOUL_NONE;
    worth->feature = FEATURE_FOUL_POSSIBLE;
    if (worth->threat == THREAT_OPEN_FOUR)
        worth->threat = THREAT_FOUR_THREE;
    return FOUL_POSSIBLE;
}

static void build_freestyle(void)
{
    build_shapes(freestyle_shapes, RULE_FREESTYLE, 1);
    build_worths();
}

static void build_exact(void)
{
    build_shapes(exact_shapes, RULE_EXACT, SHAPE_FRINGES);
}

static void build_renju(void)
{
    build_shapes(renju_shapes, RULE_RENJU, SHAPE_FRINGES);
    for (unsigned crossing = 0; crossing < SHAPE_CROSSINGS; crossing++)
        renju_fouls[crossing] = (uint8_t)judge_crossing(crossing, &renju_worths[crossing]);
}

struct shape_tables shape_tables(enum gomoku_rule rule)
{
    static struct {
        pthread_once_t once;
        void (*build)(void);
        struct shape_tables tables;
    } rules[RULE_COUNT] = {
        { PTHREAD_ONCE_INIT, build_freestyle, { freestyle_shapes, { worths, worths }, NULL } },
        { PTHREAD_ONCE_INIT, build_exact, { exact_shapes, { worths, worths }, NULL } },
        { PTHREAD_ONCE_INIT, build_renju, { renju_shapes, { renju_worths, worths }, renju_fouls } },
    };

    pthread_once(&rules[RULE_FREESTYLE].once, build_freestyle); /* every rule uses these */
    pthread_once(&rules[rule].once, rules[rule].build);
    return rules[rule].tables;
}
