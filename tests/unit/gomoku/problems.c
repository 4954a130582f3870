/* Finding the problems in a file, and judging the player's moves. */
#include "gomoku/problem.h"
#include "support/fixture/home.h"
#include "support/fixture/stones.h"
#include "support/test.h"

#define HEAD "(;GM[4]SZ[15]RU[Freestyle]"
#define OPEN_THREE "AB[gh][hh][ih]AW[aa][oa][ao]" /* Black on g8, h8 and i8 */
#define QUIET "AB[hh]AW[hg]"

static struct problem_series series;

static void load(const char *text)
{
    struct error error;

    problem_series_free(&series);
    if (!problem_series_load(&series, home_write("problems.sgf", text), RULE_FREESTYLE, &error))
        fail_msg("%s", error.text);
}

/* Tries the moves in turn, from the start of the first problem. */
static struct problem_attempt attempt(const char *const *moves)
{
    struct problem_attempt now = problem_start(series.problems);

    for (; *moves; moves++)
        now = problem_try(series.problems, &now, stones_point(&now.game.board, *moves), NULL);
    return now;
}

static enum problem_verdict verdict(const char *const *moves)
{
    return attempt(moves).verdict;
}

static struct problem_answer answer(void)
{
    const struct problem_attempt start = problem_start(series.problems);

    return problem_answer(series.problems, &start, NULL);
}

static void a_problem_is_a_game_or_a_variation(void **state)
{
    (void)state;
    load(HEAD OPEN_THREE ")" HEAD ";AB[hh];C[Now White];W[hg])" HEAD QUIET "PL[W])" HEAD ";B[hh])");
    assert_int_equal(series.count, 3);
    assert_int_equal(problem_start(&series.problems[0]).game.turn, STONE_BLACK);
    assert_int_equal(problem_start(&series.problems[1]).game.turn, STONE_WHITE);
    assert_int_equal(problem_start(&series.problems[2]).game.turn, STONE_WHITE);

    load(HEAD "(;" OPEN_THREE ";B[jh])(;AB[hh][ii]AW[hg]))");
    assert_int_equal(series.count, 2);

    const struct problem_attempt second = problem_start(&series.problems[1]);
    assert_int_equal(gomoku_board_count(&second.game.board, STONE_BLACK), 2);
    assert_int_equal(second.game.turn, STONE_WHITE);
}

static void a_plain_game_is_refused(void **state)
{
    struct problem_series none;
    struct error error;

    (void)state;
    assert_false(problem_series_load(&none, home_write("game.sgf", HEAD ";B[hh];W[hg])"),
                                     RULE_FREESTYLE, &error));
    assert_contains(error.text, "game.sgf: holds no problems");
}

static void the_solution_is_followed_and_its_side_lines_are_wrong(void **state)
{
    (void)state;
    load(HEAD QUIET "(;B[ig];W[gi];B[ih])(;B[gg];W[ii]))");
    assert_int_equal(verdict(LIST("i9")), PROBLEM_RIGHT);
    assert_int_equal(attempt(LIST("i9")).last.x, 6);
    assert_int_equal(verdict(LIST("i9", "i8")), PROBLEM_SOLVED);
    assert_int_equal(verdict(LIST("i9", "a1")), PROBLEM_WRONG);
    assert_int_equal(verdict(LIST("g9")), PROBLEM_WRONG);
    assert_int_equal(answer().length, 3);
}

static void marks_say_which_variations_are_right(void **state)
{
    (void)state;
    load(HEAD QUIET "(;B[aa])(;B[ig];W[gi];B[ih]C[RIGHT])(;B[gg]TE[1]))");
    assert_int_equal(verdict(LIST("a15")), PROBLEM_WRONG);
    assert_int_equal(verdict(LIST("i9", "i8")), PROBLEM_SOLVED);
    assert_int_equal(verdict(LIST("g9")), PROBLEM_SOLVED);
    load(HEAD QUIET "(;B[aa]BM[1])(;B[ig]))");
    assert_int_equal(verdict(LIST("a15")), PROBLEM_WRONG);
    assert_int_equal(verdict(LIST("i9")), PROBLEM_SOLVED);
}

static void any_forced_win_is_right_and_is_played_to_the_five(void **state)
{
    static const char *const files[] = { HEAD OPEN_THREE ")", HEAD OPEN_THREE ";B[fh])" };

    (void)state;
    for (int i = 0; i < COUNT_OF(files); i++) {
        load(files[i]);

        const struct problem_attempt four = attempt(LIST("j8"));
        assert_int_equal(four.verdict, PROBLEM_RIGHT);
        assert_int_equal(verdict(LIST("j8", four.last.x == 5 ? "k8" : "f8")), PROBLEM_SOLVED);
        assert_int_equal(verdict(LIST("k8")), PROBLEM_WRONG);
        assert_int_equal(answer().line[0].y, 7);
    }
}

static void a_defence_without_a_solution_is_judged_by_the_coach(void **state)
{
    (void)state;
    load(HEAD "AB[gh][hh][ih][jh]AW[fh][aa][oa])");
    assert_int_equal(verdict(LIST("k8")), PROBLEM_SOLVED);
    assert_int_equal(verdict(LIST("e8")), PROBLEM_WRONG);
    assert_int_equal(answer().line[0].x, 10);
}

static void a_position_that_is_over_is_no_task(void **state)
{
    (void)state;
    load(HEAD "AB[fh:jh]AW[aa])");
    assert_int_equal(problem_start(series.problems).game.result, RESULT_BLACK_WINS);
}

static void a_mistake_is_mended_by_any_good_move(void **state)
{
    (void)state;
    load(HEAD "AB[gh][hh][ih]AW[cc][dc][ec])");

    const struct gomoku_mistake mistake = {
        problem_start(series.problems).game, 7, { 10, 7 }, { 9, 7 }
    };

    problem_series_free(&series);
    series = problem_series_of_mistakes(&mistake, 1);
    assert_int_equal(verdict(LIST("k8")), PROBLEM_REPEATED);
    assert_int_equal(verdict(LIST("b2")), PROBLEM_WRONG);
    assert_int_equal(verdict(LIST("j8")), PROBLEM_SOLVED);
    assert_int_equal(verdict(LIST("f8")), PROBLEM_SOLVED);
    assert_int_equal(answer().line[0].x, 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(a_problem_is_a_game_or_a_variation),
        home_test(a_plain_game_is_refused),
        home_test(the_solution_is_followed_and_its_side_lines_are_wrong),
        home_test(marks_say_which_variations_are_right),
        home_test(any_forced_win_is_right_and_is_played_to_the_five),
        home_test(a_defence_without_a_solution_is_judged_by_the_coach),
        home_test(a_position_that_is_over_is_no_task),
        home_test(a_mistake_is_mended_by_any_good_move),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);

    problem_series_free(&series);
    return failures;
}
