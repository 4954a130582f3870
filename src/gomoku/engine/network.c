/* The loops are plain ones over 16-bit numbers, of fixed length, which compilers vectorise. */
#include "gomoku/engine/network.h"

#include <pthread.h>

#include "base/util.h"
#include "gomoku/engine/weights.h"

/* What a feature adds to the vector of the side that has it, and to the other side's. */
static _Alignas(64) struct vectors {
    int16_t own[NETWORK_WIDTH];
    int16_t other[NETWORK_WIDTH];
} vectors[FEATURE_COUNT];

static void build_vectors(void)
{
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        struct feature_factors factors = feature_factors(feature);

        for (int i = 0; i < NETWORK_WIDTH; i++) {
            vectors[feature].own[i] = weights_sum(&factors, i);
            vectors[feature].other[i] = weights_sum(&factors, NETWORK_WIDTH + i);
        }
    }
}

static inline int16_t relu_sum(int16_t a, int16_t b)
{
    int16_t sum = (int16_t)(a + b);

    return sum > 0 ? sum : 0;
}

/* One point's crossings change from `before` to `after`. */
static ALWAYS_INLINE void exchange(const struct position *position,
                                   const uint16_t before[SIDE_COUNT],
                                   const uint16_t after[SIDE_COUNT],
                                   struct network_sums *restrict sums)
{
    const struct shape_worth *const *worths = position->tables.worths;
    const struct vectors *old_black = &vectors[worths[SIDE_BLACK][before[SIDE_BLACK]].feature];
    const struct vectors *old_white = &vectors[worths[SIDE_WHITE][before[SIDE_WHITE]].feature];
    const struct vectors *black = &vectors[worths[SIDE_BLACK][after[SIDE_BLACK]].feature];
    const struct vectors *white = &vectors[worths[SIDE_WHITE][after[SIDE_WHITE]].feature];

    UNROLLED
    for (int i = 0; i < NETWORK_WIDTH; i++) {
        sums->sides[SIDE_BLACK][i] =
            (int16_t)(sums->sides[SIDE_BLACK][i] + relu_sum(black->own[i], white->other[i]) -
                      relu_sum(old_black->own[i], old_white->other[i]));
        sums->sides[SIDE_WHITE][i] =
            (int16_t)(sums->sides[SIDE_WHITE][i] + relu_sum(white->own[i], black->other[i]) -
                      relu_sum(old_white->own[i], old_black->other[i]));
    }
}

void network_sum(const struct position *position, struct network_sums *sums)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, build_vectors);
    *sums = (struct network_sums){ 0 };
    for (int i = 0; i < position->size * position->size; i++) {
        int cell = cell_at((struct gomoku_point){ i % position->size, i / position->size });
        uint16_t bare = position_bare_crossing(position, cell);

        exchange(position, (const uint16_t[]){ bare, bare }, position->crossings[cell], sums);
    }
}

HOT void network_advance(const struct position *position, int ply, struct network_sums *sums)
{
    struct network_sums running = *sums;

    for (int i = position->marks[ply].changes; i < position->marks[ply + 1].changes; i++)
        exchange(position, position->before[i].sides, position->after[i].sides, &running);
    *sums = running;
}

static inline int16_t limited(int16_t value)
{
    value = value < NETWORK_LIMIT ? value : NETWORK_LIMIT;
    return value > -NETWORK_LIMIT ? value : -NETWORK_LIMIT;
}

HOT int network_score(const struct position *position, const struct network_sums *sums)
{
    int pressure = (int)position_pressure(position);
    const int16_t *by_pressure = &weights[WEIGHTS_PRESSURES + pressure * NETWORK_UNITS];
    const int16_t *by_role = &weights[WEIGHTS_ROLES + network_role(position) * NETWORK_UNITS];
    const int16_t *outputs = &weights[WEIGHTS_OUTPUTS + pressure * NETWORK_UNITS];
    int16_t inputs[NETWORK_INPUTS];
    int units[NETWORK_UNITS];
    int odds = 0;

    for (int i = 0; i < NETWORK_WIDTH; i++) {
        inputs[i] = limited(sums->sides[position->side][i]);
        inputs[NETWORK_WIDTH + i] = limited(sums->sides[!position->side][i]);
    }
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        const int16_t *row = &weights[WEIGHTS_HIDDEN + unit * NETWORK_INPUTS];
        int sum = 0;

        UNROLLED
        for (int i = 0; i < NETWORK_INPUTS; i++)
            sum += row[i] * inputs[i];
        units[unit] = sum;
    }
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        int level = units[unit] / WEIGHT_ONE + by_pressure[unit] + by_role[unit];

        odds += outputs[unit] * (int16_t)clamp_int(level, 0, NETWORK_LIMIT);
    }
    return clamp_int(odds / WEIGHT_ONE * NETWORK_PER_LOGIT / WEIGHT_ONE, -NETWORK_SCORE_MAX,
                     NETWORK_SCORE_MAX);
}
