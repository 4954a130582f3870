#include "gomoku/engine/policy.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/util.h"
#include "gomoku/engine/weights.h"

enum {
    SCORE_BAND_WIDTH = 180,
    SEQUEL_REACH = 3,
    ROW_OF_THREE = 1 << 6, /* the marks of three points */
    NEAR = 5,
};

/* The bearing of a move on the same line as the earlier one is its distance, from 1 to NEAR. */
enum { BEARING_FAR, BEARING_KNIGHT = NEAR + 1, BEARING_CLOSE, BEARING_NEAR, BEARING_UNKNOWN };

static struct {
    int16_t features[PRESSURE_COUNT][SIDE_COUNT][FEATURE_COUNT]; /* the mover's, then the other's */
    uint8_t bearings[2 * GRID_CELLS]; /* by the difference of two cells */
    int stones[ROW_OF_THREE][SIDE_COUNT];
} tables;

static int bearing_of(int dx, int dy)
{
    int longer = max_int(abs(dx), abs(dy));
    int shorter = min_int(abs(dx), abs(dy));

    if (shorter == 0 || shorter == longer)
        return longer;
    return min_int(BEARING_KNIGHT + longer - 2, BEARING_NEAR);
}

static void build_tables(void)
{
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        struct feature_factors factors = feature_factors(feature);

        for (int i = 0; i < PRESSURE_COUNT * SIDE_COUNT; i++)
            tables.features[i / SIDE_COUNT][i % SIDE_COUNT][feature] =
                weights_sum(&factors, FACTOR_POLICY + i);
    }
    for (int dy = -NEAR; dy <= NEAR; dy++)
        for (int dx = -NEAR; dx <= NEAR; dx++)
            tables.bearings[GRID_CELLS + dy * GRID_SIDE + dx] = (uint8_t)bearing_of(dx, dy);
    for (unsigned row = 0; row < ROW_OF_THREE; row++) {
        for (unsigned marks = row; marks; marks >>= 2) {
            tables.stones[row][SIDE_BLACK] += (marks & SHAPE_MARK_WALL) == SHAPE_MARK_BLACK;
            tables.stones[row][SIDE_WHITE] += (marks & SHAPE_MARK_WALL) == SHAPE_MARK_WHITE;
        }
    }
}

struct policy_scene policy_scene(const struct position *position, int estimate)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    int lowest = -SCORE_BAND_WIDTH * POLICY_SCORE_BANDS / 2;

    pthread_once(&once, build_tables);
    return (struct policy_scene){
        .position = position,
        .pressure = (int)position_pressure(position),
        .score_band = clamp_int((estimate - lowest) / SCORE_BAND_WIDTH, 0, POLICY_SCORE_BANDS - 1),
        .last = position_move_ago(position, 1),
        .earlier = position_move_ago(position, 2),
    };
}

static inline int bearing(int from, int cell)
{
    return from == NO_CELL ? BEARING_UNKNOWN : tables.bearings[GRID_CELLS + cell - from];
}

static inline int crowd(const struct position *position, int cell, enum side side)
{
    const uint64_t *rows = &position->lines[0][(unsigned)cell / GRID_SIDE];
    unsigned shift = 2 * ((unsigned)cell % GRID_SIDE - 1);

    return min_int(tables.stones[(rows[-1] >> shift) % ROW_OF_THREE][side] +
                       tables.stones[(rows[0] >> shift) % ROW_OF_THREE][side] +
                       tables.stones[(rows[1] >> shift) % ROW_OF_THREE][side],
                   POLICY_CROWDS - 1);
}

/* The best grade that the other three lines give `side` at a point that shares this one's shape. */
static inline int sequel(const struct position *position, int cell, enum side side, int direction)
{
    const struct shape_worth *worths = position->tables.worths[side];
    unsigned line = (unsigned)SHAPE_MASK << direction * SHAPE_BITS;
    unsigned least = (unsigned)SHAPE_TWO << direction * SHAPE_BITS;
    int best = 0;

    UNROLLED_FULLY
    for (int steps = -SEQUEL_REACH; steps <= SEQUEL_REACH; steps++) {
        unsigned crossing = position->crossings[cell + steps * cell_step(direction)][side];
        unsigned others = ~line & -(unsigned)((crossing & line) >= least);

        if (steps)
            best = max_int(best, worths[crossing & others].grade);
    }
    return best;
}

/* A bit for each of the mover's four shapes and then the other's, if it is an open two or more. */
static inline uint32_t active_lines(const struct position *position, int cell, uint32_t *shapes)
{
    const uint32_t each = UINT32_MAX / SHAPE_MASK;
    const uint32_t top = 1 << (SHAPE_BITS - 1);

    *shapes = position->crossings[cell][position->side] |
              (uint32_t)position->crossings[cell][!position->side] << DIRECTIONS * SHAPE_BITS;
    return (((*shapes & each * (top - 1)) + each * (top - SHAPE_OPEN_TWO)) | *shapes) & each * top;
}

static ALWAYS_INLINE int add_sequels(const struct policy_scene *scene, int cell, uint16_t *traits)
{
    uint32_t shapes;
    int count = 0;

    for (uint32_t left = active_lines(scene->position, cell, &shapes); left; left &= left - 1) {
        int line = lowest_bit(left) / SHAPE_BITS;
        int other = line / DIRECTIONS;
        int shape = min_int((int)shape_in(shapes, line), SHAPE_FOUR) - SHAPE_OPEN_TWO;
        int row = (scene->pressure * SIDE_COUNT + other) * POLICY_LINE_SHAPES + shape;
        enum side side = other ? !scene->position->side : scene->position->side;

        traits[count++] = (uint16_t)(TRAITS_SEQUEL + row * FEATURE_GRADE_COUNT +
                                     sequel(scene->position, cell, side, line % DIRECTIONS));
    }
    return count;
}

static ALWAYS_INLINE int list_traits(const struct policy_scene *scene, int cell, uint16_t *traits)
{
    const struct position *position = scene->position;
    int own = position_worth(position, position->side, cell).grade;
    int other = position_worth(position, !position->side, cell).grade;
    int last = bearing(scene->last, cell);
    int friends = scene->pressure * POLICY_CROWDS + crowd(position, cell, position->side);
    const int fixed[] = {
        TRAITS_GRADES + (scene->pressure * FEATURE_GRADE_COUNT + own) * FEATURE_GRADE_COUNT + other,
        TRAITS_SCORE_BAND + scene->score_band * FEATURE_GRADE_COUNT + own,
        TRAITS_SCORE_BAND + (POLICY_SCORE_BANDS + scene->score_band) * FEATURE_GRADE_COUNT + other,
        TRAITS_LAST + last * FEATURE_GRADE_COUNT + own,
        TRAITS_LAST + (POLICY_BEARINGS + last) * FEATURE_GRADE_COUNT + other,
        TRAITS_EARLIER + bearing(scene->earlier, cell) * FEATURE_GRADE_COUNT + own,
        TRAITS_CROWD + friends * POLICY_CROWDS + crowd(position, cell, !position->side),
    };

    UNROLLED_FULLY
    for (int i = 0; i < COUNT_OF(fixed); i++)
        traits[i] = (uint16_t)fixed[i];
    return COUNT_OF(fixed) + add_sequels(scene, cell, traits + COUNT_OF(fixed));
}

int policy_traits(const struct policy_scene *scene, int cell, uint16_t traits[POLICY_TRAITS_MAX])
{
    return list_traits(scene, cell, traits);
}

HOT int policy_glance(const struct policy_scene *scene, const struct move_list *list, int *ratings)
{
    const struct position *position = scene->position;
    const enum side side = position->side;
    const int16_t *own_features = tables.features[scene->pressure][0];
    const int16_t *other_features = tables.features[scene->pressure][1];
    const int count = list->count;
    int best = INT_MIN;

    for (int i = 0; i < count; i++) {
        ratings[i] = own_features[position_worth(position, side, list->cells[i]).feature] +
                     other_features[position_worth(position, !side, list->cells[i]).feature];
        best = max_int(best, ratings[i]);
    }
    return best;
}

HOT int policy_refine(const struct policy_scene *scene, int cell)
{
    uint16_t traits[POLICY_TRAITS_MAX];
    int count = list_traits(scene, cell, traits);
    int sum = 0;

    for (int i = 0; i < count; i++)
        sum += weights[WEIGHTS_TRAITS + traits[i]];
    return sum;
}
