#include "gomoku/engine/policy.h"

#include <limits.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "base/util.h"
#include "gomoku/engine/weights.h"

enum {
    SCORE_BAND_WIDTH = 100,
    SEQUEL_REACH = 3,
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

struct sequels {
    int best, second;
};

/* The grades that the other three lines give `side` at the points that share this one's shape. */
static ALWAYS_INLINE struct sequels sequels_of(const struct position *position, int cell,
                                               enum side side, int direction)
{
    const struct shape_worth *worths = position->tables.worths[side];
    unsigned line = (unsigned)SHAPE_MASK << direction * SHAPE_BITS;
    unsigned least = (unsigned)SHAPE_TWO << direction * SHAPE_BITS;
    struct sequels found = { 0 };

    UNROLLED_FULLY
    for (int steps = -SEQUEL_REACH; steps <= SEQUEL_REACH; steps++) {
        unsigned crossing = position->crossings[cell + steps * cell_step(direction)][side];
        unsigned others = ~line & -(unsigned)((crossing & line) >= least);
        int grade = steps ? (int)worths[crossing & others].grade : 0;

        found.second = max_int(found.second, min_int(found.best, grade));
        found.best = max_int(found.best, grade);
    }
    return found;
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
        int first = TRAITS_SEQUEL + 2 * (other * POLICY_LINE_SHAPES + shape) * FEATURE_GRADE_COUNT;
        enum side side = other ? !scene->position->side : scene->position->side;
        struct sequels sequels = sequels_of(scene->position, cell, side, line % DIRECTIONS);

        traits[count++] = (uint16_t)(first + sequels.best);
        traits[count++] = (uint16_t)(first + FEATURE_GRADE_COUNT + sequels.second);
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
    const int fixed[] = {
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
    return COUNT_OF(fixed) + add_sequels(scene, cell, traits + COUNT_OF(fixed));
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

static ALWAYS_INLINE void add_row(int16_t *restrict units, int first_weight)
{
    UNROLLED
    for (int i = 0; i < POLICY_WIDTH; i++)
        units[i] = (int16_t)(units[i] + weights[first_weight + i]);
}

static ALWAYS_INLINE int refinement(const struct policy_scene *scene, const int16_t *common,
                                    int cell)
{
    const struct position *position = scene->position;
    const int16_t *outputs = &weights[WEIGHTS_RATINGS + scene->pressure * POLICY_WIDTH];
    const int own = position_worth(position, position->side, cell).feature;
    const int other = position_worth(position, !position->side, cell).feature;
    uint16_t traits[POLICY_TRAITS_MAX];
    const int count = list_traits(scene, cell, traits);
    int16_t units[POLICY_WIDTH];
    int sum = 0;

    memcpy(units, common, sizeof units);
    add_row(units, WEIGHTS_MOVES + own * ROW_MOVE);
    add_row(units, WEIGHTS_MOVES + other * ROW_MOVE + POLICY_WIDTH);
    for (int i = 0; i < count; i++)
        add_row(units, WEIGHTS_TRAITS + traits[i] * POLICY_WIDTH);
    UNROLLED
    for (int i = 0; i < POLICY_WIDTH; i++)
        sum += outputs[i] * (int16_t)(units[i] > 0 ? units[i] : 0);
    return sum / WEIGHT_ONE;
}

HOT(void, policy_refine,
    (const struct policy_scene *scene, const struct move_list *list, const int *chosen, int count,
     int *ratings),
    (scene, list, chosen, count, ratings))
{
    int16_t common[POLICY_WIDTH] = { 0 };

    for (int i = 0; i < POLICY_SCENE_TRAITS; i++)
        add_row(common, WEIGHTS_TRAITS + scene->traits[i] * POLICY_WIDTH);
    for (int i = 0; i < count; i++)
        ratings[chosen[i]] += refinement(scene, common, list->cells[chosen[i]]);
}
