#include "mines/solver/chart.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A board one cell wide would otherwise have spots that chart_near() takes for neighbours. */
enum { STRIDE_MIN = 4 };

static void shape(struct chart *chart, struct mines_size size)
{
    int stride = max_int(size.width + 2, STRIDE_MIN);
    const int around[] = {
        -stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1
    };

    chart->size = size;
    chart->stride = stride;
    chart->spot_count = stride * (size.height + 2);
    chart->pending_count = 0;
    chart->blame = MINES_NO_CELL;
    memcpy(chart->around, around, sizeof(around));
    if (chart->spot_count > chart->capacity) {
        chart->capacity = chart->spot_count;
        chart->spots = memory_resize(chart->spots, (size_t)chart->capacity, sizeof(struct spot));
        chart->pending = memory_resize(chart->pending, (size_t)chart->capacity, sizeof(int));
    }
}

/* Queues a number if it settles its neighbours, or cannot be met. */
static inline void review(struct chart *chart, int spot)
{
    struct spot *number = &chart->spots[spot];

    if ((number->need <= 0 || number->need >= number->unknown) &&
        (number->need != 0 || number->unknown != 0) && !number->pending) {
        number->pending = true;
        chart->pending[chart->pending_count++] = spot;
    }
}

static int unknown_in_column(const struct spot *middle, int stride)
{
    return (middle[-stride].state == FACT_UNSURE) + (middle->state == FACT_UNSURE) +
           (middle[stride].state == FACT_UNSURE);
}

static void count_row(struct chart *chart, int row)
{
    int first = chart_spot(chart, 0, row);
    int end = first + chart->size.width;
    int stride = chart->stride;
    struct spot *spots = chart->spots;
    int left = 0;
    int middle = unknown_in_column(&spots[first], stride);

    for (int spot = first; spot < end; spot++) {
        int right = unknown_in_column(&spots[spot + 1], stride);
        bool unknown = spots[spot].state == FACT_UNSURE;

        spots[spot].unknown = (uint8_t)(left + middle + right - unknown);
        if (!unknown)
            review(chart, spot);
        left = middle;
        middle = right;
    }
}

void chart_load(struct chart *chart, const struct sight *sight)
{
    const struct mines_size size = sight->size;
    const uint8_t *cell = sight->cells;
    int unknown = 0;

    shape(chart, size);
    for (int spot = 0; spot < chart->spot_count; spot++)
        chart->spots[spot] = (struct spot){ .state = CHART_RIM };
    for (int row = 0; row < size.height; row++) {
        struct spot *spot = &chart->spots[chart_spot(chart, 0, row)];

        for (int column = 0; column < size.width; column++, spot++, cell++) {
            spot->state = *cell == SIGHT_COVERED ? FACT_UNSURE : FACT_OPEN;
            spot->need = (int8_t)*cell;
            unknown += *cell == SIGHT_COVERED;
        }
    }
    for (int row = 0; row < size.height; row++)
        count_row(chart, row);
    chart->unknown = unknown;
    chart->mines_left = size.mines;
    chart->safe = 0;
}

void chart_copy(struct chart *to, const struct chart *from)
{
    shape(to, from->size);
    memcpy(to->spots, from->spots, (size_t)from->spot_count * sizeof(struct spot));
    to->unknown = from->unknown;
    to->mines_left = from->mines_left;
    to->safe = from->safe;
}

void chart_free(struct chart *chart)
{
    free(chart->spots);
    free(chart->pending);
    *chart = (struct chart){ 0 };
}

void chart_mark(struct chart *chart, int spot, enum solver_fact fact)
{
    struct spot *spots = chart->spots;
    int mines = fact == FACT_MINE;

    spots[spot].state = (uint8_t)fact;
    chart->unknown--;
    chart->mines_left -= mines;
    chart->safe += fact == FACT_SAFE;
    for (int i = 0; i < MINES_NEIGHBOURS_MAX; i++) {
        int next = spot + chart->around[i];

        spots[next].unknown--;
        if (spots[next].state == FACT_OPEN) {
            spots[next].need = (int8_t)(spots[next].need - mines);
            review(chart, next);
        }
    }
}

void chart_open(struct chart *chart, int spot, int need)
{
    chart_mark(chart, spot, FACT_OPEN);
    chart->spots[spot].need = (int8_t)need;
    review(chart, spot);
}

bool chart_settle(struct chart *chart)
{
    while (chart->pending_count > 0) {
        int spot = chart->pending[--chart->pending_count];
        struct spot *number = &chart->spots[spot];
        enum solver_fact fact = number->need == 0 ? FACT_SAFE : FACT_MINE;

        if (number->need < 0 || number->need > number->unknown) {
            chart->blame = chart_cell(chart, spot);
            return false;
        }
        for (int i = 0; number->unknown > 0; i++) {
            if (chart_is_unknown(chart, spot + chart->around[i]))
                chart_mark(chart, spot + chart->around[i], fact);
        }
        number->pending = false;
    }
    return chart->mines_left >= 0 && chart->mines_left <= chart->unknown;
}
