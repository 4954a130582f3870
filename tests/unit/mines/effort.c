/* ZiNi, openings and islands, against a slow reading of their definitions. */
#include "mines/effort.h"

#include "support/test.h"

enum { SIDE_MAX = 14, CELLS_MAX = SIDE_MAX * SIDE_MAX, BOARDS = 300 };

struct reference {
    const struct mines_field *field;
    int cells;
    int unit[CELLS_MAX]; /* of the 3BV, named by one of its cells; -1 for a mine or a border */
    bool open[CELLS_MAX], flag[CELLS_MAX];
};

static bool is_blank(const struct mines_field *field, int cell)
{
    return !field->mine[cell] && field->number[cell] == 0;
}

/* Names each connected group of members by its lowest cell, and returns how many there are. */
static int group(struct mines_size size, const bool *member, int *name)
{
    const int cells = mines_size_cells(size);
    int groups = 0, around[MINES_NEIGHBOURS_MAX];

    for (int cell = 0; cell < cells; cell++)
        name[cell] = member[cell] ? cell : -1;
    for (bool changed = true; changed;) {
        changed = false;
        for (int cell = 0; cell < cells; cell++) {
            for (int i = mines_neighbours(size, cell, around); i-- > 0;) {
                if (member[around[i]] && name[around[i]] < name[cell]) {
                    name[cell] = name[around[i]];
                    changed = true;
                }
            }
        }
    }
    for (int cell = 0; cell < cells; cell++)
        groups += name[cell] == cell;
    return groups;
}

static void open_cell(struct reference *board, int cell)
{
    int around[MINES_NEIGHBOURS_MAX];

    if (board->open[cell])
        return;
    board->open[cell] = true;
    for (int i = mines_neighbours(board->field->size, cell, around); i-- > 0;) {
        if (is_blank(board->field, cell))
            open_cell(board, around[i]);
    }
}

static int gain(const struct reference *board, int cell)
{
    int near[MINES_NEIGHBOURS_MAX + 1], total = -1 - !board->open[cell];
    const int count = mines_neighbours(board->field->size, cell, near);
    bool counted[CELLS_MAX] = { 0 };

    near[count] = cell;
    for (int i = 0; i <= count; i++) {
        const int unit = board->unit[near[i]];

        total -= board->field->mine[near[i]] && !board->flag[near[i]];
        if (unit >= 0 && !board->open[near[i]] && !counted[unit]) {
            counted[unit] = true;
            total++;
        }
    }
    return total;
}

/* Makes one greedy move, and returns its clicks: 0 when the board is clear. */
static int move(struct reference *board)
{
    const struct mines_size size = board->field->size;
    int best = -1, most = -1, first = -1, around[MINES_NEIGHBOURS_MAX];

    for (int column = 0; column < size.width; column++) {
        for (int cell = column; cell < board->cells; cell += size.width) {
            if (!board->field->mine[cell] && gain(board, cell) > most)
                most = gain(board, best = cell);
            if (first < 0 && board->unit[cell] >= 0 && !board->open[cell])
                first = cell;
        }
    }
    if (best < 0) {
        if (first >= 0)
            open_cell(board, first);
        return first >= 0;
    }

    int clicks = 1 + !board->open[best];
    open_cell(board, best);
    for (int i = mines_neighbours(size, best, around); i-- > 0;) {
        if (board->field->mine[around[i]]) {
            clicks += !board->flag[around[i]];
            board->flag[around[i]] = true;
        } else {
            open_cell(board, around[i]);
        }
    }
    return clicks;
}

static struct mines_effort slow_effort(const struct mines_field *field)
{
    struct reference board = { .field = field, .cells = mines_size_cells(field->size) };
    struct mines_effort effort = { 0 };
    bool blank[CELLS_MAX] = { 0 }, alone[CELLS_MAX] = { 0 };
    int islands[CELLS_MAX], around[MINES_NEIGHBOURS_MAX];

    for (int cell = 0; cell < board.cells; cell++) {
        blank[cell] = is_blank(field, cell);
        alone[cell] = !field->mine[cell] && !blank[cell];
        for (int i = mines_neighbours(field->size, cell, around); i-- > 0;)
            alone[cell] &= !is_blank(field, around[i]);
    }
    effort.openings = group(field->size, blank, board.unit);
    effort.islands = group(field->size, alone, islands);
    for (int cell = 0; cell < board.cells; cell++)
        board.unit[cell] = alone[cell] ? cell : board.unit[cell];
    for (int clicks; (clicks = move(&board));)
        effort.zini += clicks;
    return effort;
}

static void random_boards_agree_with_the_reference(void **state)
{
    struct rng rng = rng_seeded(1);

    for (int i = 0; i < BOARDS; i++) {
        struct mines_size size = { 1 + i % SIDE_MAX, 1 + i / SIDE_MAX % SIDE_MAX, 0 };

        size.mines = mines_size_cells(size) * (i % 9) / 24;

        struct mines_field field = mines_field_new(size);
        assert_int_equal(mines_effort_of(&field).zini, 0);
        mines_field_lay(&field, 0, FIRST_CLICK_SAFE, &rng);

        const struct mines_effort found = mines_effort_of(&field), expected = slow_effort(&field);
        assert_int_equal(found.openings, expected.openings);
        assert_int_equal(found.islands, expected.islands);
        assert_int_equal(found.zini, expected.zini);
        mines_field_free(&field);
    }
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(random_boards_agree_with_the_reference) };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
