/*
 * Two numbers prove something in just one way. Suppose that A needs more mines than B, and the
 * difference equals the count of A's cells that B does not touch. Then those cells are all mines,
 * the shared cells give B all its mines, and B's other cells are safe.
 *
 * Invariant: if a number proves something, it is in a queue; if a pair does, one of the two is. A
 * cell joins the queues only when a neighbour changes, so at most nine times.
 */
#include "mines/solver/logic.h"

#include <stdlib.h>

#include "base/memory.h"

static uint64_t patch_of(int bit)
{
    return UINT64_C(1) << bit;
}

/* Where the centre is in the patch of the cell at `bit`. */
static int opposite(int bit)
{
    return 2 * PATCH_CENTRE - bit;
}

/* The patch of the cell at `bit`, as seen from the centre. */
static uint64_t patch_from(uint64_t patch, int bit)
{
    return bit > PATCH_CENTRE ? patch << (bit - PATCH_CENTRE) : patch >> (PATCH_CENTRE - bit);
}

static uint64_t patch_around(struct mines_size size, int column, int row)
{
    const uint64_t line = patch_of(PATCH_CENTRE) | (column > 0 ? patch_of(PATCH_CENTRE - 1) : 0) |
                          (column + 1 < size.width ? patch_of(PATCH_CENTRE + 1) : 0);

    return (row > 0 ? line >> PATCH_ROW : 0) | (line ^ patch_of(PATCH_CENTRE)) |
           (row + 1 < size.height ? line << PATCH_ROW : 0);
}

struct logic logic_new(struct mines_size size)
{
    const size_t cells = (size_t)mines_size_cells(size);
    struct logic logic = { .size = size, .cells = memory_alloc(cells, sizeof *logic.cells) };

    for (int bit = 0; bit < PATCH_BITS; bit++)
        logic.steps[bit] = (bit / PATCH_ROW - PATCH_CENTRE / PATCH_ROW) * size.width +
                           bit % PATCH_ROW - PATCH_CENTRE % PATCH_ROW;
    for (int queue = 0; queue < LOGIC_QUEUE_COUNT; queue++)
        logic.queues[queue] = memory_alloc(cells, sizeof(int));
    for (int row = 0; row < size.height; row++)
        for (int column = 0; column < size.width; column++)
            logic.cells[row * size.width + column].around = patch_around(size, column, row);
    logic_reset(&logic);
    return logic;
}

void logic_reset(struct logic *logic)
{
    logic->unsure = mines_size_cells(logic->size);
    logic->mines_left = logic->size.mines;
    logic->waiting[LOGIC_QUEUE_SINGLES] = logic->waiting[LOGIC_QUEUE_PAIRS] = 0;
    for (struct logic_cell *cell = logic->cells; cell < logic->cells + logic->unsure; cell++)
        *cell = (struct logic_cell){ .around = cell->around, .unsure = cell->around };
}

void logic_free(struct logic *logic)
{
    for (int queue = 0; queue < LOGIC_QUEUE_COUNT; queue++)
        free(logic->queues[queue]);
    free(logic->cells);
    *logic = (struct logic){ 0 };
}

static void enqueue(struct logic *logic, enum logic_queue queue, int cell)
{
    if (logic->cells[cell].queued & 1U << queue)
        return;
    logic->cells[cell].queued |= (uint8_t)(1U << queue);
    logic->queues[queue][logic->waiting[queue]++] = cell;
}

static int dequeue(struct logic *logic, enum logic_queue queue)
{
    const int cell = logic->queues[queue][--logic->waiting[queue]];

    logic->cells[cell].queued &= (uint8_t) ~(1U << queue);
    return cell;
}

void logic_settle(struct logic *logic, int cell, enum solver_fact fact)
{
    const int mine = fact == FACT_MINE;

    logic->cells[cell].fact = (uint8_t)fact;
    logic->unsure--;
    logic->mines_left -= mine;
    for (uint64_t rest = logic->cells[cell].around; rest;) {
        const int bit = patch_take(&rest);
        const uint64_t back = patch_of(opposite(bit));
        struct logic_cell *next = &logic->cells[cell + logic->steps[bit]];

        next->unsure ^= back;
        next->open |= fact == FACT_OPEN ? back : 0;
        next->need -= mine;
    }
    for (uint64_t rest = logic->cells[cell].open; rest;)
        enqueue(logic, LOGIC_QUEUE_SINGLES, logic_take(logic, cell, &rest));
}

void logic_open(struct logic *logic, int cell, int number)
{
    logic_settle(logic, cell, FACT_OPEN);
    logic->cells[cell].need += number;
    enqueue(logic, LOGIC_QUEUE_SINGLES, cell);
}

void logic_shift(struct logic *logic, int cell, int mines)
{
    for (uint64_t rest = logic->cells[cell].open; rest;) {
        const int number = logic_take(logic, cell, &rest);

        logic->cells[number].need += mines;
        enqueue(logic, LOGIC_QUEUE_SINGLES, number);
    }
}

bool logic_single(const struct logic *logic, int cell, struct deduction *found)
{
    const struct logic_cell *number = &logic->cells[cell];

    if (!number->unsure || (number->need != 0 && number->need != patch_count(number->unsure)))
        return false;
    *found = (struct deduction){ .numbers = { cell, MINES_NO_CELL }, .centre = cell };
    *(number->need ? &found->mines : &found->safe) = number->unsure;
    return true;
}

uint64_t logic_partners(const struct logic *logic, int cell)
{
    uint64_t partners = 0;

    for (uint64_t rest = logic->cells[cell].unsure; rest;) {
        const int bit = patch_take(&rest);

        partners |= patch_from(logic->cells[cell + logic->steps[bit]].open, bit);
    }
    return partners & ~patch_of(PATCH_CENTRE);
}

bool logic_pair(const struct logic *logic, int cell, int bit, struct deduction *found)
{
    const int other = cell + logic->steps[bit];
    const uint64_t ours = logic->cells[cell].unsure;
    const uint64_t theirs = patch_from(logic->cells[other].unsure, bit);
    const int excess = logic->cells[cell].need - logic->cells[other].need;

    if (ours == theirs)
        return false;
    if (excess == patch_count(ours & ~theirs))
        *found = (struct deduction){ { cell, other }, cell, theirs & ~ours, ours & ~theirs };
    else if (-excess == patch_count(theirs & ~ours))
        *found = (struct deduction){ { other, cell }, cell, ours & ~theirs, theirs & ~ours };
    else
        return false;
    return true;
}

bool logic_next_single(struct logic *logic, struct deduction *found)
{
    while (logic->waiting[LOGIC_QUEUE_SINGLES] > 0) {
        const int cell = dequeue(logic, LOGIC_QUEUE_SINGLES);

        if (logic_single(logic, cell, found))
            return true;
        if (logic->cells[cell].unsure)
            enqueue(logic, LOGIC_QUEUE_PAIRS, cell);
    }
    return false;
}

bool logic_next(struct logic *logic, struct deduction *found)
{
    if (logic_next_single(logic, found))
        return true;
    while (logic->waiting[LOGIC_QUEUE_PAIRS] > 0) {
        const int cell = dequeue(logic, LOGIC_QUEUE_PAIRS);

        for (uint64_t rest = logic_partners(logic, cell); rest;) {
            if (logic_pair(logic, cell, patch_take(&rest), found)) {
                enqueue(logic, LOGIC_QUEUE_PAIRS, cell);
                return true;
            }
        }
    }
    return false;
}
