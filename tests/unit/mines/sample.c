/* Layouts drawn for a position, against a list of all that fit it. */
#include "mines/solver/sample.h"

#include <math.h>

#include "base/util.h"
#include "support/test.h"

enum { WIDTH = 7, HEIGHT = 2, CELLS = WIDTH * HEIGHT, DRAWS_EACH = 60 };

static bool fits(const struct sight *sight, unsigned layout, struct sample_condition condition)
{
    for (int cell = 0; cell < CELLS; cell++) {
        int around[MINES_NEIGHBOURS_MAX];
        int mines = 0;

        if (sight_is_covered(sight, cell))
            continue;
        for (int i = mines_neighbours(sight->size, cell, around); i-- > 0;)
            mines += layout >> around[i] & 1;
        if (layout >> cell & 1 || mines != sight->cells[cell])
            return false;
    }
    return (bool)(layout >> condition.cell & 1) == condition.mine;
}

/* Opens about one safe cell in `rarity`. */
static struct sight scattered(struct mines_size size, int rarity, struct rng *rng)
{
    struct mines_field field = mines_field_new(size);
    struct sight sight = sight_new(size);

    mines_field_lay(&field, 0, FIRST_CLICK_SAFE, rng);
    for (int cell = 0; cell < mines_size_cells(size); cell++)
        if (!field.mine[cell] && rng_below(rng, rarity) == 0)
            sight.cells[cell] = field.number[cell];
    mines_field_free(&field);
    return sight;
}

static unsigned draw(struct sample_request request, struct rng *rng)
{
    struct mines_field field;
    unsigned layout = 0;

    assert_int_equal(sample_layout(request, rng, &field), SOLVER_EXACT);
    for (int cell = 0; cell < CELLS; cell++)
        layout |= (unsigned)field.mine[cell] << cell;
    mines_field_free(&field);
    return layout;
}

static void every_layout_that_fits_is_as_likely_as_any_other(void **state)
{
    struct rng rng = rng_seeded(1);
    double chi_square = 0, freedom = 0;
    int refused = 0;

    for (int round = 0; round < 80; round++) {
        struct sight sight = scattered((struct mines_size){ WIDTH, HEIGHT, 4 }, 3, &rng);
        const struct sample_condition condition = { rng_below(&rng, CELLS), round % 2 };
        const struct sample_request request = { &sight, &condition, 1, 0 };
        static int seen[1 << CELLS];
        int layouts[1 << CELLS], count = 0, drawn = 0;

        memset(seen, 0, sizeof seen);
        for (unsigned layout = 0; layout < 1 << CELLS; layout++)
            if (__builtin_popcount(layout) == sight.size.mines && fits(&sight, layout, condition))
                layouts[count++] = (int)layout;
        for (int i = 0; i < count * DRAWS_EACH; i++)
            seen[draw(request, &rng)]++;
        for (int i = 0; i < count; i++) {
            drawn += seen[layouts[i]];
            chi_square += pow(seen[layouts[i]] - DRAWS_EACH, 2) / DRAWS_EACH;
        }
        assert_int_equal(drawn, count * DRAWS_EACH);
        if (count == 0)
            assert_int_equal(sample_layout(request, &rng, NULL), SOLVER_IMPOSSIBLE);
        refused += count == 0;
        freedom += max_int(count - 1, 0);
        sight_free(&sight);
    }
    assert_true(refused > 0 && freedom > 500);
    assert_true(fabs(chi_square - freedom) < 4 * sqrt(2 * freedom));
    (void)state;
}

static void a_large_board_fits_too_unless_the_work_runs_out(void **state)
{
    const struct mines_size size = { 100, 100, 2000 };
    struct rng rng = rng_seeded(2);
    struct sight sight = scattered(size, 20, &rng);
    struct mines_field field;
    int mines = 0;

    assert_int_equal(sample_layout((struct sample_request){ &sight, .work = 100 }, &rng, &field),
                     SOLVER_INCOMPLETE);
    assert_int_equal(sample_layout((struct sample_request){ .sight = &sight }, &rng, &field),
                     SOLVER_EXACT);
    for (int cell = 0; cell < mines_size_cells(size); cell++) {
        mines += field.mine[cell];
        assert_true(sight_is_covered(&sight, cell) ||
                    (!field.mine[cell] && field.number[cell] == sight.cells[cell]));
    }
    assert_int_equal(mines, size.mines);
    mines_field_free(&field);
    sight_free(&sight);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_that_fits_is_as_likely_as_any_other),
        cmocka_unit_test(a_large_board_fits_too_unless_the_work_runs_out),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
