/*
 * Numbers prove a cell if they cannot all be met once the opposite is assumed, which a plain
 * backtracking search decides. They are added outwards from the cell until they suffice. Then each
 * is dropped in turn, the farthest first, and stays out if the rest still do.
 */
#include "mines/coach/witness.h"

enum { UNKNOWNS_MAX = HINT_CELLS_MAX * MINES_NEIGHBOURS_MAX + 1 };

_Static_assert(HINT_CELLS_MAX < 64, "a set of numbers is the bits of one word");

/* The numbers round the cell to prove, and the unsure cells that they touch, that cell first. */
struct puzzle {
    struct hint_cells numbers;
    int need[HINT_CELLS_MAX], room[HINT_CELLS_MAX]; /* mines to place, and cells to take them */
    int unknown_count;
    int unknowns[UNKNOWNS_MAX];
    uint64_t touching[UNKNOWNS_MAX]; /* the set of numbers beside each unknown */
    int assumed;                     /* the mines assumed on the cell to prove: 0 or 1 */
    int *work;
};

/* The index of `cell`, which is added if it is new. */
static int enlist(int *cells, int *count, int cell)
{
    int index = 0;

    while (index < *count && cells[index] != cell)
        index++;
    if (index == *count)
        cells[(*count)++] = cell;
    return index;
}

static void add_number(struct puzzle *puzzle, const struct logic *logic, int cell)
{
    const int index = puzzle->numbers.count;

    if (index == HINT_CELLS_MAX ||
        enlist(puzzle->numbers.cells, &puzzle->numbers.count, cell) != index)
        return;
    puzzle->need[index] = logic->cells[cell].need;
    puzzle->room[index] = patch_count(logic->cells[cell].unsure);
    for (uint64_t rest = logic->cells[cell].unsure; rest;) {
        const int unknown = logic_take(logic, cell, &rest);

        puzzle->touching[enlist(puzzle->unknowns, &puzzle->unknown_count, unknown)] |= UINT64_C(1)
                                                                                       << index;
    }
}

/* Fills a cell beside `numbers` (times 1) or empties it again (-1). False if one cannot be met. */
static bool fill(struct puzzle *puzzle, uint64_t numbers, int mines, int times)
{
    bool fits = true;

    while (numbers) {
        const int i = patch_take(&numbers);

        puzzle->need[i] -= mines * times;
        puzzle->room[i] -= times;
        fits = fits && puzzle->need[i] >= 0 && puzzle->need[i] <= puzzle->room[i];
    }
    return fits;
}

/* Whether the unknowns from `at` on can meet the `chosen` numbers; true if the work runs out. */
static bool can_meet(struct puzzle *puzzle, uint64_t chosen, int at)
{
    while (at < puzzle->unknown_count && !(puzzle->touching[at] & chosen))
        at++;
    if (at == puzzle->unknown_count || --*puzzle->work < 0)
        return true;

    const uint64_t numbers = puzzle->touching[at] & chosen;
    bool met = false;

    for (int mines = 0; mines <= 1 && !met; mines++) {
        if (at == 0 && mines != puzzle->assumed)
            continue;
        met = fill(puzzle, numbers, mines, 1) && can_meet(puzzle, chosen, at + 1);
        fill(puzzle, numbers, mines, -1);
    }
    return met;
}

bool witness_find(const struct logic *logic, int cell, bool mine, int *work,
                  struct hint_cells *numbers)
{
    struct puzzle puzzle = {
        .unknown_count = 1, .unknowns = { cell }, .assumed = !mine, .work = work
    };
    uint64_t chosen = 0;
    int count = 0;
    bool proven = false;

    for (int i = 0; i < puzzle.unknown_count; i++)
        for (uint64_t rest = logic->cells[puzzle.unknowns[i]].open; rest;)
            add_number(&puzzle, logic, logic_take(logic, puzzle.unknowns[i], &rest));
    while (!proven && count < puzzle.numbers.count) {
        chosen |= UINT64_C(1) << count++;
        proven = !can_meet(&puzzle, chosen, 0);
    }
    for (int i = count - 2; proven && i >= 0; i--)
        if (!can_meet(&puzzle, chosen & ~(UINT64_C(1) << i), 0))
            chosen &= ~(UINT64_C(1) << i);
    for (numbers->count = 0; chosen;)
        numbers->cells[numbers->count++] = puzzle.numbers.cells[patch_take(&chosen)];
    return proven;
}
