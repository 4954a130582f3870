#include "gomoku/engine/policy.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>

#include "base/util.h"
#include "gomoku/engine/weights.h"

enum {
    SCORE_BAND_WIDTH = 100,
    ROW_OF_THREE = 1 << 6, /* the marks of three points */
    NEAR = 5,
};

/* The bearing of a move on the same line as the earlier one is its distance, from 1 to NEAR. */
enum { BEARING_FAR, BEARING_KNIGHT = NEAR + 1, BEARING_CLOSE, BEARING_NEAR, BEARING_UNKNOWN };

static struct {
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

static int threats_trait(const struct position *position, bool other)
{
    const int *threats = position->threats[position->side ^ other];
    int fours =
        (threats[THREAT_FOUR] + threats[THREAT_FOUR_PLUS] + 1) / 2; /* most have two points */
    int best = THREAT_NONE;

    for (int threat = THREAT_THREE; threat < THREAT_COUNT; threat++)
        best = threats[threat] ? threat : best;
    return TRAITS_THREATS + (other * THREAT_COUNT + best) * POLICY_FOURS +
           min_int(fours, POLICY_FOURS - 1);
}

struct policy_scene policy_scene(const struct position *position, int estimate)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    const int lowest = -SCORE_BAND_WIDTH * POLICY_SCORE_BANDS / 2;
    const int band = clamp_int((estimate - lowest) / SCORE_BAND_WIDTH, 0, POLICY_SCORE_BANDS - 1);
    const struct network_biases biases = network_biases(position);
    struct policy_scene scene = {
        .position = position,
        .pressure = (int)position_pressure(position),
        .last = position_move_ago(position, 1),
        .earlier = position_move_ago(position, 2),
        .traits = { [NETWORK_BIASES] = (uint16_t)(TRAITS_SCORE_BAND + band),
                    (uint16_t)threats_trait(position, false),
                    (uint16_t)threats_trait(position, true) },
    };

    pthread_once(&once, build_tables);
    for (int i = 0; i < NETWORK_BIASES; i++)
        scene.traits[i] = (uint16_t)(TRAITS_BIASES + biases.rows[i]);
    return scene;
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

/* The distances from the nearest edge and from the nearest that crosses it, as one number. */
static inline int margins(const struct position *position, int cell)
{
    const struct gomoku_point point = cell_point(cell);
    int across = min_int(min_int(point.x, position->size - 1 - point.x), POLICY_MARGINS - 1);
    int down = min_int(min_int(point.y, position->size - 1 - point.y), POLICY_MARGINS - 1);

    return min_int(across, down) * POLICY_MARGINS + max_int(across, down);
}

/* Two traits for each line on which either side makes an open two or better. */
static ALWAYS_INLINE int add_sequels(const struct position *position, int cell, uint16_t *traits)
{
    const uint16_t *crossings = position->crossings[cell];
    const uint32_t shapes = crossings[SIDE_BLACK] | (uint32_t)crossings[SIDE_WHITE]
                                                        << DIRECTIONS * SHAPE_BITS;
    int count = 0;

    for (uint32_t left = shape_lines(shapes, SHAPE_OPEN_TWO); left; left &= left - 1) {
        const int line = lowest_bit(left) / SHAPE_BITS;
        const enum side side = (enum side)(line / DIRECTIONS);
        const int first = TRAITS_SEQUELS + (side != position->side) * SEQUEL_TRAIT_COUNT;
        const struct sequel_traits found = sequel_traits(position, side, cell, line % DIRECTIONS);

        traits[count++] = (uint16_t)(first + found.best);
        traits[count++] = (uint16_t)(first + found.block);
    }
    return count;
}

static ALWAYS_INLINE int list_traits(const struct policy_scene *scene, int cell, uint16_t *traits)
{
    const struct position *position = scene->position;
    int own = position_worth(position, position->side, cell).grade;
    int other = position_worth(position, !position->side, cell).grade;
    int last = bearing(scene->last, cell);
    int friends = crowd(position, cell, position->side);
    const int fixed[POLICY_POINT_TRAITS] = {
        TRAITS_GRADES + own * FEATURE_GRADE_COUNT + other,
        TRAITS_LAST + last * FEATURE_GRADE_COUNT + own,
        TRAITS_LAST + (POLICY_BEARINGS + last) * FEATURE_GRADE_COUNT + other,
        TRAITS_EARLIER + bearing(scene->earlier, cell) * FEATURE_GRADE_COUNT + own,
        TRAITS_CROWD + friends * POLICY_CROWDS + crowd(position, cell, !position->side),
        TRAITS_MARGINS + margins(position, cell),
    };

    UNROLLED_FULLY
    for (int i = 0; i < COUNT_OF(fixed); i++)
        traits[i] = (uint16_t)fixed[i];
    return COUNT_OF(fixed) + add_sequels(position, cell, traits + COUNT_OF(fixed));
}

int policy_traits(const struct policy_scene *scene, int cell, uint16_t traits[POLICY_TRAITS_MAX])
{
    return list_traits(scene, cell, traits);
}

HOT(int, policy_glance,
    (const struct policy_scene *scene, const struct move_list *list, int *ratings),
    (scene, list, ratings))
{
    const struct position *position = scene->position;
    const enum side side = position->side;
    const int16_t *own = &weights[WEIGHTS_GLANCES + scene->pressure];
    const int16_t *other = own + PRESSURE_COUNT;
    const int count = list->count;
    int best = INT_MIN;

    for (int i = 0; i < count; i++) {
        ratings[i] = own[position_worth(position, side, list->cells[i]).feature * ROW_GLANCE] +
                     other[position_worth(position, !side, list->cells[i]).feature * ROW_GLANCE];
        best = max_int(best, ratings[i]);
    }
    return best;
}

static ALWAYS_INLINE int refinement(const struct policy_scene *scene, const struct units *common,
                                    int cell)
{
    const struct position *position = scene->position;
    const int16_t *outputs = &weights[WEIGHTS_RATINGS + scene->pressure * POLICY_WIDTH];
    const int own = position_worth(position, position->side, cell).feature;
    const int other = position_worth(position, !position->side, cell).feature;
    uint16_t traits[POLICY_TRAITS_MAX];
    const int count = list_traits(scene, cell, traits);
    struct units units = { common->low, common->high };
    int16_t levels[POLICY_WIDTH];
    int sum = 0;

    units_add(&units, WEIGHTS_MOVES + own * ROW_MOVE);
    units_add(&units, WEIGHTS_MOVES + other * ROW_MOVE + POLICY_WIDTH);
    UNROLLED_FULLY
    for (int i = 0; i < POLICY_POINT_TRAITS; i++)
        units_add(&units, WEIGHTS_TRAITS + traits[i] * POLICY_WIDTH);
    for (int i = POLICY_POINT_TRAITS; i < count; i += 2) {
        units_add(&units, WEIGHTS_TRAITS + traits[i] * POLICY_WIDTH);
        units_add(&units, WEIGHTS_TRAITS + traits[i + 1] * POLICY_WIDTH);
    }
    units_store(&units, levels);
    UNROLLED
    for (int i = 0; i < POLICY_WIDTH; i++)
        sum += outputs[i] * (int16_t)(levels[i] > 0 ? levels[i] : 0);
    return sum / WEIGHT_ONE;
}

HOT(void, policy_refine,
    (const struct policy_scene *scene, const struct move_list *list, const int *chosen, int count,
     int *ratings),
    (scene, list, chosen, count, ratings))
{
    struct units common = { 0 };

    for (int i = 0; i < POLICY_SCENE_TRAITS; i++)
        units_add(&common, WEIGHTS_TRAITS + scene->traits[i] * POLICY_WIDTH);
    for (int i = 0; i < count; i++)
        ratings[chosen[i]] += refinement(scene, &common, list->cells[chosen[i]]);
}
