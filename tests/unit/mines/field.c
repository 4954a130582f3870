/* Levels, their limits, and the laying of mines. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "mines/field.h"

static void levels_have_the_classic_sizes(void **state)
{
    (void)state;
    static const struct mines_size classic[] = { { 9, 9, 10 }, { 16, 16, 40 }, { 30, 16, 99 } };

    for (enum mines_level level = LEVEL_BEGINNER; level < LEVEL_CUSTOM; level++) {
        struct mines_size size = mines_level_size(level);

        assert_memory_equal(&size, &classic[level], sizeof(size));
        assert_int_equal(mines_level_of(size), level);
        size.mines++;
        assert_int_equal(mines_level_of(size), LEVEL_CUSTOM);
    }
    assert_string_equal(mines_level_names[LEVEL_EXPERT], "expert");
    assert_null(mines_level_names[LEVEL_CUSTOM + 1]);
}

static void a_wrong_size_names_itself_and_its_range(void **state)
{
    (void)state;
    static const struct {
        struct mines_size size;
        const char *message;
    } cases[] = {
        { { 8, 9, 10 }, "width must be from 9 to 255, not 8" },
        { { 9, 256, 10 }, "height must be from 9 to 255, not 256" },
        { { 9, 9, 9 }, "mines must be from 10 to 64 on a 9x9 board, not 9" },
        { { 9, 9, 65 }, "mines must be from 10 to 64 on a 9x9 board, not 65" },
    };
    struct error error;

    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(mines_size_check(cases[i].size, &error));
        assert_string_equal(error.text, cases[i].message);
    }
    assert_true(mines_size_check((struct mines_size){ 9, 9, 64 }, &error));
    assert_true(mines_size_check((struct mines_size){ 255, 255, 254 * 254 }, &error));
}

static int mines_near(const struct mines_field *field, int centre)
{
    int count = 0;

    for (int cell = 0; cell < mines_size_cells(field->size); cell++)
        count += cell != centre && field->mine[cell] && mines_cell_near(field->size, centre, cell);
    return count;
}

static void every_layout_spares_the_first_click_and_is_numbered_right(void **state)
{
    (void)state;
    struct rng rng = rng_seeded(1);

    for (int round = 0; round < 2000; round++) {
        struct mines_size size = { .width = 1 + rng_below(&rng, 7) };
        int around[MINES_NEIGHBOURS_MAX];

        size.height = 1 + rng_below(&rng, 7);
        size.mines = rng_below(&rng, mines_size_cells(size));

        struct mines_field field = mines_field_new(size);
        enum mines_first_click rule = round % 2 ? FIRST_CLICK_OPENING : FIRST_CLICK_SAFE;
        int first = rng_below(&rng, mines_size_cells(size));
        int elsewhere = mines_size_cells(size) - 1 - mines_neighbours(size, first, around);
        int mines = 0;

        mines_field_lay(&field, first, rule, &rng);
        for (int cell = 0; cell < mines_size_cells(size); cell++) {
            mines += field.mine[cell];
            assert_int_equal(field.number[cell], mines_near(&field, cell));
        }
        assert_int_equal(mines, size.mines);
        assert_false(field.mine[first]);
        if (rule == FIRST_CLICK_OPENING && size.mines <= elsewhere)
            assert_int_equal(field.number[first], 0);
        mines_field_free(&field);
    }
}

/* Lays 3 mines on 4x3 many times, and compares how often each layout comes up by chi-squared. */
static void check_uniform(enum mines_first_click rule, int layouts)
{
    enum { CELLS = 12, EXPECTED = 200 };
    struct mines_field field = mines_field_new((struct mines_size){ 4, 3, 3 });
    int seen[1 << CELLS] = { 0 };
    int distinct = 0;
    int squares = 0;

    for (int round = 0; round < layouts * EXPECTED; round++) {
        struct rng rng = rng_seeded((uint64_t)round);
        int layout = 0;

        mines_field_lay(&field, 0, rule, &rng);
        for (int cell = 0; cell < CELLS; cell++)
            layout |= field.mine[cell] << cell;
        distinct += seen[layout]++ == 0;
    }
    for (int layout = 0; layout < COUNT_OF(seen); layout++)
        squares += seen[layout] ? (seen[layout] - EXPECTED) * (seen[layout] - EXPECTED) : 0;
    assert_int_equal(distinct, layouts);
    assert_in_range(squares / EXPECTED, layouts / 2, layouts * 3 / 2);
    mines_field_free(&field);
}

static void every_layout_is_equally_likely(void **state)
{
    (void)state;
    check_uniform(FIRST_CLICK_SAFE, 11 * 10 * 9 / 6);
    check_uniform(FIRST_CLICK_OPENING, 8 * 7 * 6 / 6);
}

static void the_fullest_board_is_laid(void **state)
{
    (void)state;
    struct mines_field field = mines_field_new((struct mines_size){ 255, 255, 255 * 255 - 1 });
    struct rng rng = rng_seeded(2);

    mines_field_lay(&field, 1000, FIRST_CLICK_OPENING, &rng);
    assert_false(field.mine[1000]);
    assert_int_equal(field.number[1000], 8);
    mines_field_free(&field);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_have_the_classic_sizes),
        cmocka_unit_test(a_wrong_size_names_itself_and_its_range),
        cmocka_unit_test(every_layout_spares_the_first_click_and_is_numbered_right),
        cmocka_unit_test(every_layout_is_equally_likely),
        cmocka_unit_test(the_fullest_board_is_laid),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
