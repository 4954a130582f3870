/* The solver against brute force on small boards, and at its limits on the largest. */
#include <math.h>
#include <stdlib.h>

#include "mines/solver/appraisal.h"
#include "mines/solver/fifty_fifty.h"
#include "mines/solver/guess.h"
#include "mines/solver/outlook.h"
#include "mines/solver/solver_private.h"
#include "support/test.h"

enum { COVERED_MAX = 13, CELLS_MAX = 36, SIDE = MINES_SIDE_MAX };

/* Every layout of a small position. Bit i of one is about covered[i]. */
struct brute {
    int covered[CELLS_MAX], covered_count;
    unsigned around[CELLS_MAX]; /* for each cell, its covered neighbours */
    unsigned layouts[1 << COVERED_MAX];
    int count;
};

static struct solver *solver;
static struct brute brute;

static int bits_in(unsigned bits)
{
    int count = 0;

    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

static void list_layouts(const struct sight *sight)
{
    int cells = mines_size_cells(sight->size);

    brute = (struct brute){ 0 };
    for (int cell = 0; cell < cells; cell++) {
        if (!sight_is_covered(sight, cell))
            continue;
        for (int other = 0; other < cells; other++) {
            if (other != cell && mines_cell_near(sight->size, cell, other))
                brute.around[other] |= 1U << brute.covered_count;
        }
        brute.covered[brute.covered_count++] = cell;
    }
    for (unsigned layout = 0; layout < 1U << brute.covered_count; layout++) {
        bool fits = bits_in(layout) == sight->size.mines;

        for (int cell = 0; cell < cells && fits; cell++)
            fits = sight_is_covered(sight, cell) ||
                   bits_in(layout & brute.around[cell]) == sight->cells[cell];
        if (fits)
            brute.layouts[brute.count++] = layout;
    }
}

/* A true position, with at most `covered` cells covered. */
static struct sight small_sight(struct rng *rng, int covered)
{
    struct mines_size size = { 1 + rng_below(rng, 6), 0, 0 };

    size.height = 2 + rng_below(rng, size.width < 3 ? 12 : 4);

    int cells = mines_size_cells(size);

    size.mines = rng_below(rng, min_int(cells, covered - 3));

    struct mines_field field = mines_field_new(size);
    struct sight sight = sight_new(size);

    mines_field_lay(&field, 0, FIRST_CLICK_SAFE, rng);
    for (int left = cells; left > covered || (left > size.mines && rng_below(rng, 3) == 0);) {
        int cell = rng_below(rng, cells);

        if (!field.mine[cell] && sight_is_covered(&sight, cell)) {
            sight.cells[cell] = field.number[cell];
            left--;
        }
    }
    mines_field_free(&field);
    return sight;
}

static int layouts_with_mine(int index)
{
    int count = 0;

    for (int i = 0; i < brute.count; i++)
        count += brute.layouts[i] >> index & 1;
    return count;
}

/* Returns how many cells are truly safe. */
static int check_answer(const struct solver_answer *answer, bool whole)
{
    int safe = 0, listed = 0, mines = 0;

    for (int i = 0; i < brute.covered_count; i++) {
        int cell = brute.covered[i];
        int count = layouts_with_mine(i);
        int fact = count == 0 ? FACT_SAFE : count == brute.count ? FACT_MINE : FACT_UNSURE;

        if (whole || answer->facts[cell] != FACT_UNSURE)
            assert_int_equal(answer->facts[cell], fact);
        if (answer->odds)
            assert_true(fabs(answer->odds[cell] - (double)count / brute.count) < 1e-12);
        if (answer->facts[cell] == FACT_SAFE)
            assert_int_equal(answer->safe[listed++], cell);
        mines += answer->facts[cell] == FACT_MINE;
        safe += count == 0;
    }
    assert_int_equal(answer->safe_count, listed);
    assert_int_equal(answer->mine_count, mines);
    return safe;
}

static void check_all_calls(const struct sight *sight)
{
    const struct solver_answer *answer = solver_odds(solver, sight);

    assert_int_equal(answer->status, SOLVER_EXACT);
    assert_non_null(answer->odds);
    check_answer(answer, true);
    check_answer(solver_certain(solver, sight), true);
    answer = solver_progress(solver, sight);
    assert_int_equal(check_answer(answer, false) > 0, answer->safe_count > 0);
}

static void odds_and_certainty_match_brute_force(void **state)
{
    struct rng rng = rng_seeded(1);

    (void)state;
    for (int i = 0; i < 1500; i++) {
        struct sight sight = small_sight(&rng, COVERED_MAX);

        list_layouts(&sight);
        check_all_calls(&sight);
        sight_free(&sight);
    }
}

static void spoilt_positions_are_impossible_just_when_they_have_no_layout(void **state)
{
    struct rng rng = rng_seeded(2);
    int impossible = 0;

    (void)state;
    for (int i = 0; i < 1500; i++) {
        struct sight sight = small_sight(&rng, COVERED_MAX);
        int cell = rng_below(&rng, mines_size_cells(sight.size));

        if (sight_is_covered(&sight, cell))
            sight.size.mines = rng_below(&rng, COVERED_MAX);
        else
            sight.cells[cell] = (uint8_t)abs(sight.cells[cell] + 2 * rng_below(&rng, 2) - 1);
        list_layouts(&sight);
        if (brute.count > 0) {
            check_all_calls(&sight);
        } else {
            struct guess guess = guess_best(solver, &sight);
            int blame = guess.answer->blame;

            assert_int_equal(guess.answer->status, SOLVER_IMPOSSIBLE);
            assert_int_equal(guess.cell, MINES_NO_CELL);
            assert_true(blame == MINES_NO_CELL || !sight_is_covered(&sight, blame));
            assert_int_equal(solver_certain(solver, &sight)->status, SOLVER_IMPOSSIBLE);
            impossible++;
        }
        sight_free(&sight);
    }
    assert_in_range(impossible, 300, 1400);
}

static void any_work_limit_gives_only_the_truth(void **state)
{
    struct rng rng = rng_seeded(3);
    int incomplete = 0;

    (void)state;
    for (int i = 0; i < 1000; i++) {
        struct sight sight = small_sight(&rng, COVERED_MAX);

        list_layouts(&sight);
        solver_limit(solver, rng_below(&rng, 6000), NULL);

        struct guess guess = guess_best(solver, &sight);

        assert_in_range(guess.answer->status, SOLVER_EXACT, SOLVER_INCOMPLETE);
        assert_int_equal(guess.answer->odds != NULL, guess.answer->status == SOLVER_EXACT);
        check_answer(guess.answer, guess.answer->status == SOLVER_EXACT);
        if (guess.cell != MINES_NO_CELL)
            assert_in_range(guess.answer->facts[guess.cell], FACT_UNSURE, FACT_SAFE);
        incomplete += guess.answer->status == SOLVER_INCOMPLETE;
        sight_free(&sight);
    }
    assert_in_range(incomplete, 100, 900);
}

static int plain_wins(const unsigned *layouts, int count, unsigned opened);

static int plain_wins_by(const unsigned *layouts, int count, unsigned opened, int index)
{
    unsigned part[256];
    int wins = 0;

    for (int number = 0; number <= MINES_NEIGHBOURS_MAX; number++) {
        int size = 0;

        for (int i = 0; i < count; i++) {
            if (!(layouts[i] >> index & 1) &&
                bits_in(layouts[i] & brute.around[brute.covered[index]]) == number)
                part[size++] = layouts[i];
        }
        wins += plain_wins(part, size, opened | 1U << index);
    }
    return wins;
}

/* Tries every order of moves. */
static int plain_wins(const unsigned *layouts, int count, unsigned opened)
{
    int best = min_int(count, 1);

    for (int i = 0; i < brute.covered_count && best < count; i++) {
        if (!(opened >> i & 1))
            best = max_int(best, plain_wins_by(layouts, count, opened, i));
    }
    return best;
}

static void endgame_guesses_win_as_often_as_any_play(void **state)
{
    struct rng rng = rng_seeded(4);
    int searched = 0;

    (void)state;
    for (int guesses = 0; guesses < 400;) {
        struct sight sight = small_sight(&rng, 8);

        solver->exhaustive.wins = 0;

        struct guess guess = guess_best(solver, &sight);

        list_layouts(&sight);
        for (int i = 0; i < brute.covered_count && guess.odds > 0; i++) {
            if (brute.covered[i] != guess.cell ||
                brute.covered_count == mines_size_cells(sight.size))
                continue;

            int best = plain_wins(brute.layouts, brute.count, 0);

            assert_int_equal(plain_wins_by(brute.layouts, brute.count, 0, i), best);
            assert_true(guess.odds == guess.answer->odds[guess.cell]);
            if (solver->exhaustive.wins > 0) {
                assert_int_equal(solver->exhaustive.wins, best);
                searched++;
            }
            guesses++;
        }
        sight_free(&sight);
    }
    assert_true(searched > 100);
}

static int spot_of(int cell)
{
    const int width = solver->workboard.size.width;

    return workboard_spot(&solver->workboard, cell % width, cell / width);
}

static void a_narrow_search_claims_no_more_than_its_move_wins(void **state)
{
    struct rng rng = rng_seeded(6);
    int exact = 0;

    (void)state;
    for (int searches = 0; searches < 200;) {
        struct sight sight = small_sight(&rng, 8);

        if (solver_odds(solver, &sight)->safe_count == 0 && solver->workboard.unknown > 0) {
            int index = 0;

            list_layouts(&sight);
            workboard_copy(&solver->trial, &solver->workboard);
            assert_true(exhaustive_search(&solver->exhaustive, &solver->trial,
                                          &solver->census.frontier, 1, &solver->census.effort));
            while (spot_of(brute.covered[index]) != solver->exhaustive.spot)
                index++;
            assert_in_range(solver->exhaustive.wins, 1,
                            plain_wins_by(brute.layouts, brute.count, 0, index));
            exact += solver->exhaustive.wins == plain_wins(brute.layouts, brute.count, 0);
            searches++;
        }
        sight_free(&sight);
    }
    assert_in_range(exact, 150, 199);
}

/* Checks the chance of each number that covered[index] may show, from the lowest up. */
static void check_outlook(int index)
{
    const int spot = spot_of(brute.covered[index]);
    const int safe = brute.count - layouts_with_mine(index);
    struct outlook outlook = outlook_of((struct outlook_move){ &solver->workboard, solver->layouts,
                                                               spot, 1 - solver->spot_odds[spot] });
    int shows[MINES_NEIGHBOURS_MAX + 1] = { 0 };
    int numbers = 0;

    for (int i = 0; i < brute.count; i++) {
        if (!(brute.layouts[i] >> index & 1))
            shows[bits_in(brute.layouts[i] & brute.around[brute.covered[index]])]++;
    }
    for (int number = 0; number <= MINES_NEIGHBOURS_MAX; number++) {
        if (shows[number] == 0)
            continue;
        assert_true(outlook_next(&outlook, &solver->census, &solver->trial));
        assert_true(fabs(outlook.chance - (double)shows[number] / safe) < 1e-9);
        numbers++;
    }
    assert_false(outlook_next(&outlook, &solver->census, &solver->trial));
    assert_false(outlook.failed);
    if (workboard_is_unknown(&solver->workboard, spot) &&
        outlook_looks_dead(&solver->workboard, spot))
        assert_int_equal(numbers, 1);
}

static void the_chances_of_a_moves_numbers_match_brute_force(void **state)
{
    struct rng rng = rng_seeded(7);

    (void)state;
    for (int round = 0; round < 500; round++) {
        struct sight sight = small_sight(&rng, 10);
        const struct solver_answer *answer = solver_odds(solver, &sight);

        list_layouts(&sight);
        for (int i = 0; i < brute.covered_count; i++) {
            if (answer->facts[brute.covered[i]] != FACT_MINE)
                check_outlook(i);
        }
        sight_free(&sight);
    }
}

/* Of the 20 layouts, two fill the bottom row and put the third mine in the middle row. */
static void a_mine_may_wall_in_a_fifty_fifty(void **state)
{
    struct sight sight = sight_new((struct mines_size){ 2, 3, 3 });

    (void)state;
    solver_odds(solver, &sight);
    assert_true(fabs(fifty_fifty_wall_risk(solver, spot_of(4)) - 2.0 / 20) < 1e-9);
    assert_true(fifty_fifty_wall_risk(solver, spot_of(2)) == 0);
    sight_free(&sight);
}

static void a_corner_is_appraised_above_an_edge_and_an_edge_above_the_middle(void **state)
{
    struct sight sight = sight_new(mines_level_size(LEVEL_EXPERT));

    (void)state;
    sight.cells[0] = 2;
    solver_odds(solver, &sight);

    const double corner = appraisal_of(solver, spot_of(mines_cell_at(sight.size, 29, 0)));
    const double edge = appraisal_of(solver, spot_of(mines_cell_at(sight.size, 15, 0)));
    const int middle = spot_of(mines_cell_at(sight.size, 15, 8));

    assert_true(corner > edge);
    assert_true(edge > appraisal_of(solver, middle));
    effort_narrow(&solver->census.effort, 5000);
    assert_true(appraisal_of(solver, middle) == -INFINITY);
    sight_free(&sight);
}

static bool play_seeded(struct mines_size size, enum mines_first_click rule, uint64_t seed)
{
    struct mines_game game =
        mines_game_new(size, (struct mines_rules){ .first_click = rule }, seed);

    mines_play(&game, (struct mines_move){ MOVE_OPEN, guess_first_click(size, rule) });

    const bool won = guess_play_out(solver, &game);
    mines_game_free(&game);
    return won;
}

static void guesses_do_not_depend_on_history(void **state)
{
    int wins = 0;

    (void)state;
    for (uint64_t seed = 1; seed <= 30; seed++) {
        struct mines_size size = mines_level_size(LEVEL_EXPERT);
        struct mines_game game = mines_game_new(size, (struct mines_rules){ 0 }, seed);
        struct sight sight = sight_of_game(&game);

        while (!mines_game_over(&game)) {
            struct solver *fresh = solver_new();
            struct guess guess = guess_best(fresh, &sight);

            mines_play(&game, (struct mines_move){ MOVE_OPEN, guess.cell });
            for (int i = 0; i < guess.answer->safe_count; i++)
                mines_play(&game, (struct mines_move){ MOVE_OPEN, guess.answer->safe[i] });
            sight_update(&sight, &game);
            solver_free(fresh);
        }
        assert_int_equal(play_seeded(size, FIRST_CLICK_SAFE, seed), game.state == MINES_WON);
        wins += game.state == MINES_WON;
        sight_free(&sight);
        mines_game_free(&game);
    }
    assert_in_range(wins, 5, 25);
}

static void assert_odds_add_up(const struct sight *sight, const struct solver_answer *answer)
{
    double sum = 0;

    assert_int_equal(answer->status, SOLVER_EXACT);
    for (int cell = 0; cell < mines_size_cells(sight->size); cell++) {
        assert_int_equal(answer->odds[cell] > 0 && answer->odds[cell] < 1,
                         answer->facts[cell] == FACT_UNSURE);
        sum += answer->odds[cell];
    }
    assert_true(fabs(sum - sight->size.mines) < 1e-6);
}

static void the_largest_untouched_board_has_even_odds(void **state)
{
    const int counts[] = { 0, 1, 30000, SIDE * SIDE - 1, SIDE * SIDE };

    (void)state;
    for (int i = 0; i < COUNT_OF(counts); i++) {
        struct sight sight = sight_new((struct mines_size){ SIDE, SIDE, counts[i] });
        struct guess guess = guess_best(solver, &sight);

        assert_odds_add_up(&sight, guess.answer);
        assert_int_equal(guess.cell, counts[i] < SIDE * SIDE ? 0 : MINES_NO_CELL);
        sight_free(&sight);
    }
}

/* Two 1s that touch one cell in common hold one mine or two. */
static void many_regions_do_not_overflow(void **state)
{
    enum { PAIRS = 30 * 30 };
    const int counts[] = { PAIRS, PAIRS + 1, 20000, SIDE * SIDE - 15 * PAIRS - 1 };
    struct sight sight = sight_new((struct mines_size){ SIDE, SIDE, PAIRS - 1 });

    (void)state;
    for (int i = 0; i < PAIRS; i++) {
        int cell = mines_cell_at(sight.size, 1 + i % 30 * 6, 1 + i / 30 * 6);

        sight.cells[cell] = sight.cells[cell + 2 * SIDE + 2] = 1;
    }
    assert_int_equal(solver_odds(solver, &sight)->status, SOLVER_IMPOSSIBLE);
    for (int i = 0; i < COUNT_OF(counts); i++) {
        sight.size.mines = counts[i];

        const struct solver_answer *answer = solver_odds(solver, &sight);

        assert_odds_add_up(&sight, answer);
        assert_int_equal(answer->mine_count, i == 0 ? PAIRS : 0);
    }
    sight_free(&sight);
}

/* One web of numbers over the top of the board, and in the bottom corner a 1 beside a 1. */
static struct sight hard_sight(struct mines_field *field)
{
    struct rng rng = rng_seeded(5);
    struct sight sight = sight_new(field->size);

    mines_field_lay(field, 0, FIRST_CLICK_SAFE, &rng);
    for (int cell = 0; cell < 60 * SIDE; cell++) {
        if (!field->mine[cell] && cell % SIDE % 2 == 0 && cell / SIDE % 2 == 0)
            sight.cells[cell] = field->number[cell];
    }
    sight.cells[SIDE * SIDE - 1] = sight.cells[SIDE * SIDE - 2] = 1;
    return sight;
}

static void a_hard_position_gives_what_is_certain(void **state)
{
    enum { WORK = 30000000 };
    struct mines_field field = mines_field_new((struct mines_size){ SIDE, SIDE, 26000 });
    struct sight sight = hard_sight(&field);
    int64_t before = solver_work(solver);

    (void)state;
    solver_limit(solver, WORK, NULL);

    const struct solver_answer *answer = solver_odds(solver, &sight);

    assert_int_equal(answer->status, SOLVER_INCOMPLETE);
    assert_null(answer->odds);
    assert_true(solver_work(solver) - before < WORK + WORK / 10);
    assert_int_equal(answer->facts[SIDE * SIDE - 3], FACT_SAFE);
    for (int cell = 0; cell < 62 * SIDE; cell++)
        assert_int_not_equal(answer->facts[cell], field.mine[cell] ? FACT_SAFE : FACT_MINE);
    sight_free(&sight);
    mines_field_free(&field);
}

static void cancelling_gives_nothing(void **state)
{
    atomic_bool cancel = true;
    struct sight sight = sight_new(mines_level_size(LEVEL_EXPERT));

    (void)state;
    sight.cells[0] = 0;
    solver_limit(solver, SOLVER_WORK_DEFAULT, &cancel);

    struct guess guess = guess_best(solver, &sight);

    assert_int_equal(guess.answer->status, SOLVER_CANCELLED);
    assert_int_equal(guess.answer->safe_count, 0);
    assert_int_equal(guess.cell, MINES_NO_CELL);
    assert_false(play_seeded(sight.size, FIRST_CLICK_OPENING, 1));
    sight_free(&sight);
}

static int start(void **state)
{
    (void)state;
    solver = solver_new();
    return 0;
}

static int finish(void **state)
{
    (void)state;
    solver_free(solver);
    return 0;
}

#define SOLVER_TEST(name) cmocka_unit_test_setup_teardown(name, start, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SOLVER_TEST(odds_and_certainty_match_brute_force),
        SOLVER_TEST(spoilt_positions_are_impossible_just_when_they_have_no_layout),
        SOLVER_TEST(any_work_limit_gives_only_the_truth),
        SOLVER_TEST(endgame_guesses_win_as_often_as_any_play),
        SOLVER_TEST(a_narrow_search_claims_no_more_than_its_move_wins),
        SOLVER_TEST(the_chances_of_a_moves_numbers_match_brute_force),
        SOLVER_TEST(a_mine_may_wall_in_a_fifty_fifty),
        SOLVER_TEST(a_corner_is_appraised_above_an_edge_and_an_edge_above_the_middle),
        SOLVER_TEST(guesses_do_not_depend_on_history),
        SOLVER_TEST(the_largest_untouched_board_has_even_odds),
        SOLVER_TEST(many_regions_do_not_overflow),
        SOLVER_TEST(a_hard_position_gives_what_is_certain),
        SOLVER_TEST(cancelling_gives_nothing),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
