/* Graded boards, against a player who tries every way to fill the cells around one number or two.
 */
#include "base/util.h"
#include "mines/generate.h"
#include "mines/solver/solver.h"
#include "support/test.h"

enum { CELLS_MAX = 40 * 40 };

struct player {
    const struct mines_field *field;
    uint8_t facts[CELLS_MAX]; /* FACT_UNSURE, FACT_OPEN or FACT_MINE */
};

/* Whether a number is right when the unsure `cells` that are in `mask` hold the mines. */
static bool is_met(const struct player *player, int number, const int *cells, int count, int mask)
{
    int around[MINES_NEIGHBOURS_MAX];
    int mines = 0;

    for (int i = mines_neighbours(player->field->size, number, around); i-- > 0;)
        mines += player->facts[around[i]] == FACT_MINE;
    for (int i = 0; i < count; i++)
        mines += mask >> i & 1 && mines_cell_near(player->field->size, number, cells[i]);
    return mines == player->field->number[number];
}

/* Adds a number's unsure neighbours to `cells`, unless they are beside `seen`. */
static int add_unsure(const struct player *player, int number, int seen, int *cells, int count)
{
    const struct mines_size size = player->field->size;
    int around[MINES_NEIGHBOURS_MAX];

    for (int i = mines_neighbours(size, number, around); i-- > 0;)
        if (player->facts[around[i]] == FACT_UNSURE &&
            (seen == MINES_NO_CELL || !mines_cell_near(size, seen, around[i])))
            cells[count++] = around[i];
    return count;
}

/* Settles all that the numbers `a` and `b`, which may be the same, prove together. */
static bool look_at(struct player *player, int a, int b)
{
    int cells[2 * MINES_NEIGHBOURS_MAX];
    const int count =
        add_unsure(player, b, a, cells, add_unsure(player, a, MINES_NO_CELL, cells, 0));
    int ever_mine = 0, ever_safe = 0;
    bool progress = false;

    for (int mask = 0; mask < 1 << count; mask++) {
        if (is_met(player, a, cells, count, mask) && is_met(player, b, cells, count, mask)) {
            ever_mine |= mask;
            ever_safe |= ~mask;
        }
    }
    for (int i = 0; i < count; i++) {
        if ((ever_mine & ever_safe) >> i & 1)
            continue;
        assert_int_equal(ever_mine >> i & 1, player->field->mine[cells[i]]);
        player->facts[cells[i]] = ever_mine >> i & 1 ? FACT_MINE : FACT_OPEN;
        progress = true;
    }
    return progress;
}

static bool is_clue(const struct player *player, int cell)
{
    int cells[MINES_NEIGHBOURS_MAX];

    return cell != MINES_NO_CELL && player->facts[cell] == FACT_OPEN &&
           add_unsure(player, cell, MINES_NO_CELL, cells, 0) > 0;
}

/* Looks at every two numbers that are at most `reach` cells apart. */
static bool look_round(struct player *player, int reach)
{
    const struct mines_size size = player->field->size;
    bool progress = false;

    for (int a = 0; a < mines_size_cells(size); a++)
        for (int dy = 0; dy <= reach && is_clue(player, a); dy++)
            for (int dx = -reach; dx <= reach; dx++) {
                const int b = mines_cell_at(size, a % size.width + dx, a / size.width + dy);

                progress |= is_clue(player, b) && look_at(player, a, b);
            }
    return progress;
}

static bool ask_solver(struct player *player)
{
    struct sight sight = sight_new(player->field->size);
    struct solver *solver = solver_new();

    for (int cell = 0; cell < mines_size_cells(sight.size); cell++)
        if (player->facts[cell] == FACT_OPEN)
            sight.cells[cell] = player->field->number[cell];

    const struct solver_answer *answer = solver_certain(solver, &sight);
    const int found = answer->safe_count;
    for (int i = 0; i < found; i++)
        player->facts[answer->safe[i]] = FACT_OPEN;
    solver_free(solver);
    sight_free(&sight);
    return found > 0;
}

/* LOGIC_ANY for a board that needs a guess. */
static enum mines_logic grade_of(const struct mines_field *field, int first)
{
    struct player player = { .field = field };

    player.facts[first] = FACT_OPEN;
    for (enum mines_logic logic = LOGIC_EASY; logic <= LOGIC_HARD; logic++) {
        int covered = 0;

        while (look_round(&player, 0) || (logic >= LOGIC_MEDIUM && look_round(&player, 2)) ||
               (logic == LOGIC_HARD && ask_solver(&player)))
            continue;
        for (int cell = 0; cell < mines_size_cells(field->size); cell++)
            covered += player.facts[cell] != FACT_OPEN;
        if (covered == field->size.mines)
            return logic;
    }
    return LOGIC_ANY;
}

static void every_board_has_the_grade_that_was_asked_for(void **state)
{
    static const struct mines_size sizes[] = { { 9, 9, 10 }, { 16, 16, 40 },  { 30, 16, 99 },
                                               { 9, 9, 30 }, { 30, 16, 150 }, { 40, 40, 300 } };
    struct rng rng = rng_seeded(1);

    for (int i = 0; i < 8 * COUNT_OF(sizes); i++) {
        for (enum mines_logic logic = LOGIC_EASY; logic <= LOGIC_HARD; logic++) {
            const struct mines_size size = sizes[i % COUNT_OF(sizes)];
            const int first = rng_below(&rng, mines_size_cells(size));
            struct mines_field field;

            assert_true(generate_no_guess((struct generate_request){ size, first, i, 0, logic },
                                          NULL, &field));
            assert_int_equal(grade_of(&field, first), logic);
            mines_field_free(&field);
        }
    }
    (void)state;
}

static void a_size_without_such_a_board_gives_none(void **state)
{
    const struct generate_request one_mine = { { 9, 9, 1 }, 40, 1, 100000, LOGIC_HARD };

    assert_false(generate_no_guess(one_mine, NULL, &(struct mines_field){ 0 }));
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_has_the_grade_that_was_asked_for),
        cmocka_unit_test(a_size_without_such_a_board_gives_none),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
