#include "mines/solver/workboard.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* A board one cell wide would otherwise have spots that workboard_near() takes for neighbours. */
enum { STRIDE_MIN = 4 };

static void shape(struct workboard *workboard, struct mines_size size)
{
    int stride = max_int(size.width + 2, STRIDE_MIN);
    const int around[] = {
        -stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1
    };

    workboard->size = size;
    workboard->stride = stride;
    workboard->spot_count = stride * (size.height + 2);
    workboard->pending_count = 0;
    workboard->blame = MINES_NO_CELL;
    memcpy(workboard->around, around, sizeof(around));
    if (workboard->spot_count > workboard->capacity) {
        workboard->capacity = workboard->spot_count;
        workboard->spots =
            memory_resize(workboard->spots, (size_t)workboard->capacity, sizeof(struct spot));
        workboard->pending =
            memory_resize(workboard->pending, (size_t)workboard->capacity, sizeof(int));
    }
}

/* Queues a number if it settles its neighbours, or cannot be met. */
static inline void review(struct workboard *workboard, int spot)
{
    struct spot *number = &workboard->spots[spot];

    if ((number->need <= 0 || number->need >= number->unknown) &&
        (number->need != 0 || number->unknown != 0) && !number->pending) {
        number->pending = true;
        workboard->pending[workboard->pending_count++] = spot;
    }
}

static int unknown_in_column(const struct spot *middle, int stride)
{
    return (middle[-stride].state == FACT_UNSURE) + (middle->state == FACT_UNSURE) +
           (middle[stride].state == FACT_UNSURE);
}

static void count_row(struct workboard *workboard, int row)
{
    int first = workboard_spot(workboard, 0, row);
    int end = first + workboard->size.width;
    int stride = workboard->stride;
    struct spot *spots = workboard->spots;
    int left = 0;
    int middle = unknown_in_column(&spots[first], stride);

    for (int spot = first; spot < end; spot++) {
        int right = unknown_in_column(&spots[spot + 1], stride);
        bool unknown = spots[spot].state == FACT_UNSURE;

        spots[spot].unknown = (uint8_t)(left + middle + right - unknown);
        if (!unknown)
            review(workboard, spot);
        left = middle;
        middle = right;
    }
}

void workboard_load(struct workboard *workboard, const struct sight *sight)
{
    const struct mines_size size = sight->size;
    const uint8_t *cell = sight->cells;
    int unknown = 0;

    shape(workboard, size);
    for (int spot = 0; spot < workboard->spot_count; spot++)
        workboard->spots[spot] = (struct spot){ .state = WORKBOARD_RIM };
    for (int row = 0; row < size.height; row++) {
        struct spot *spot = &workboard->spots[workboard_spot(workboard, 0, row)];

        for (int column = 0; column < size.width; column++, spot++, cell++) {
            spot->state = *cell == SIGHT_COVERED ? FACT_UNSURE : FACT_OPEN;
            spot->need = (int8_t)*cell;
            unknown += *cell == SIGHT_COVERED;
        }
    }
    for (int row = 0; row < size.height; row++)
        count_row(workboard, row);
    workboard->unknown = unknown;
    workboard->mines_left = size.mines;
    workboard->safe = 0;
}

void workboard_copy(struct workboard *to, const struct workboard *from)
{
    shape(to, from->size);
    memcpy(to->spots, from->spots, (size_t)from->spot_count * sizeof(struct spot));
    to->unknown = from->unknown;
    to->mines_left = from->mines_left;
    to->safe = from->safe;
}

void workboard_free(struct workboard *workboard)
{
    free(workboard->spots);
    free(workboard->pending);
    *workboard = (struct workboard){ 0 };
}

void workboard_mark(struct workboard *workboard, int spot, enum solver_fact fact)
{
    struct spot *spots = workboard->spots;
    int mines = fact == FACT_MINE;

    spots[spot].state = (uint8_t)fact;
    workboard->unknown--;
    workboard->mines_left -= mines;
    workboard->safe += fact == FACT_SAFE;
    for (int i = 0; i < MINES_NEIGHBOURS_MAX; i++) {
        int next = spot + workboard->around[i];

        spots[next].unknown--;
        if (spots[next].state == FACT_OPEN) {
            spots[next].need = (int8_t)(spots[next].need - mines);
            review(workboard, next);
        }
    }
}

void workboard_open(struct workboard *workboard, int spot, int need)
{
    if (workboard_is_unknown(workboard, spot))
        workboard_mark(workboard, spot, FACT_SAFE);
    workboard->safe--;
    workboard->spots[spot].state = FACT_OPEN;
    workboard->spots[spot].need = (int8_t)need;
    review(workboard, spot);
}

bool workboard_settle(struct workboard *workboard)
{
    while (workboard->pending_count > 0) {
        int spot = workboard->pending[--workboard->pending_count];
        struct spot *number = &workboard->spots[spot];
        enum solver_fact fact = number->need == 0 ? FACT_SAFE : FACT_MINE;

        if (number->need < 0 || number->need > number->unknown) {
            workboard->blame = workboard_cell(workboard, spot);
            return false;
        }
        for (int i = 0; number->unknown > 0; i++) {
            if (workboard_is_unknown(workboard, spot + workboard->around[i]))
                workboard_mark(workboard, spot + workboard->around[i], fact);
        }
        number->pending = false;
    }
    return workboard->mines_left >= 0 && workboard->mines_left <= workboard->unknown;
}
