/* The loops are plain ones over 16-bit numbers, of fixed length, which compilers vectorise. */
#include "gomoku/engine/network.h"

#include "base/util.h"
#include "gomoku/engine/weights.h"

/* What a crossing adds to the vector of the side that has it, and then to the other side's. */
static ALWAYS_INLINE const int16_t *vectors_of(const struct position *position, enum side side,
                                               const uint16_t crossings[SIDE_COUNT])
{
    const int feature = position->tables.worths[side][crossings[side]].feature;

    return &weights[WEIGHTS_POINTS + feature * ROW_POINT];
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
    enum { OTHER = NETWORK_WIDTH };
    const int16_t *old_black = vectors_of(position, SIDE_BLACK, before);
    const int16_t *old_white = vectors_of(position, SIDE_WHITE, before);
    const int16_t *black = vectors_of(position, SIDE_BLACK, after);
    const int16_t *white = vectors_of(position, SIDE_WHITE, after);

    UNROLLED
    for (int i = 0; i < NETWORK_WIDTH; i++) {
        sums->sides[SIDE_BLACK][i] =
            (int16_t)(sums->sides[SIDE_BLACK][i] + relu_sum(black[i], white[OTHER + i]) -
                      relu_sum(old_black[i], old_white[OTHER + i]));
        sums->sides[SIDE_WHITE][i] =
            (int16_t)(sums->sides[SIDE_WHITE][i] + relu_sum(white[i], black[OTHER + i]) -
                      relu_sum(old_white[i], old_black[OTHER + i]));
    }
}

void network_sum(const struct position *position, struct network_sums *sums)
{
    *sums = (struct network_sums){ 0 };
    for (int i = 0; i < position->size * position->size; i++) {
        int cell = cell_at((struct gomoku_point){ i % position->size, i / position->size });
        uint16_t bare = position_bare_crossing(position, cell);

        exchange(position, (const uint16_t[]){ bare, bare }, position->crossings[cell], sums);
    }
}

HOT(void, network_advance, (const struct position *position, int ply, struct network_sums *sums),
    (position, ply, sums))
{
    struct network_sums running = *sums;

    for (int i = position->marks[ply].changes; i < position->marks[ply + 1].changes; i++)
        exchange(position, position->before[i].sides, position->after[i].sides, &running);
    *sums = running;
}

static ALWAYS_INLINE void sum_links(const struct position *position, enum side side,
                                    int16_t *restrict sums)
{
    int cells[GOMOKU_POINTS_MAX];
    const int links = links_list(position, side, cells);

    memset(sums, 0, NETWORK_WIDTH * sizeof *sums);
    for (int link = 0; link < links; link++) {
        const int cell = cells[link];
        struct units units = { 0 };
        int16_t levels[NETWORK_WIDTH];

        units_add(&units, WEIGHTS_LINKS + link_grades_trait(position, side, cell) * NETWORK_WIDTH);
        for (uint32_t lines = link_lines(position, side, cell); lines; lines &= lines - 1) {
            const struct sequel_traits line =
                sequel_traits(position, side, cell, lowest_bit(lines) / SHAPE_BITS);

            units_add(&units, WEIGHTS_LINKS + (LINK_SEQUELS + line.best) * NETWORK_WIDTH);
            units_add(&units, WEIGHTS_LINKS + (LINK_SEQUELS + line.block) * NETWORK_WIDTH);
        }
        units_store(&units, levels);
        UNROLLED
        for (int i = 0; i < NETWORK_WIDTH; i++)
            sums[i] = (int16_t)(sums[i] + relu_sum(levels[i], 0));
    }
}

static inline int16_t limited(int16_t value)
{
    value = value < NETWORK_LIMIT ? value : NETWORK_LIMIT;
    return value > -NETWORK_LIMIT ? value : -NETWORK_LIMIT;
}

static ALWAYS_INLINE int output(const int16_t *units, int first_weight)
{
    int sum = 0;

    UNROLLED
    for (int unit = 0; unit < NETWORK_UNITS; unit++)
        sum += weights[first_weight + unit] * units[unit];
    return sum / WEIGHT_ONE * NETWORK_PER_LOGIT / WEIGHT_ONE;
}

HOT(struct estimate, network_estimate,
    (const struct position *position, const struct network_sums *sums), (position, sums))
{
    const struct network_biases biases = network_biases(position);
    const int pressure = (int)position_pressure(position) * NETWORK_UNITS;
    _Alignas(lanes) int16_t inputs[NETWORK_INPUTS];
    int16_t units[NETWORK_UNITS];
    int levels[NETWORK_UNITS];

    UNROLLED_FULLY
    for (enum side side = SIDE_BLACK; side < SIDE_COUNT; side++) {
        const int other = side != position->side;

        memcpy(&inputs[other * NETWORK_WIDTH], sums->sides[side], sizeof sums->sides[side]);
        sum_links(position, side, &inputs[INPUTS_LINKS + other * NETWORK_WIDTH]);
    }
    for (int i = 0; i < NETWORK_INPUTS; i++)
        inputs[i] = limited(inputs[i]);
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        const int16_t *row = &weights[WEIGHTS_HIDDEN + unit * NETWORK_INPUTS];
        int sum = 0;

        UNROLLED
        for (int i = 0; i < NETWORK_INPUTS; i++)
            sum += row[i] * inputs[i];
        levels[unit] = sum;
    }
    for (int unit = 0; unit < NETWORK_UNITS; unit++) {
        int level = levels[unit] / WEIGHT_ONE;

        UNROLLED_FULLY
        for (int i = 0; i < NETWORK_BIASES; i++)
            level += weights[WEIGHTS_BIASES + biases.rows[i] * NETWORK_UNITS + unit];
        units[unit] = (int16_t)clamp_int(level, 0, NETWORK_LIMIT);
    }
    return (struct estimate){
        clamp_int(output(units, WEIGHTS_OUTPUTS + pressure), -NETWORK_SCORE_MAX, NETWORK_SCORE_MAX),
        clamp_int(output(units, WEIGHTS_ERRORS + pressure), NETWORK_ERROR_MIN, NETWORK_ERROR_MAX),
    };
}
