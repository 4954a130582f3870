/* Hints, verdicts and the writing of chances. */
#include "mines/coach/hint.h"
#include "base/util.h"
#include "mines/coach/chance.h"
#include "mines/coach/verdict.h"
#include "mines/generate.h"
#include "support/fixture/minefield.h"
#include "support/test.h"

static const struct mines_rules classic = { 0 };
static struct mines_session session;
static struct solver *solver;

static int set_up(void **state)
{
    solver = solver_new();
    (void)state;
    return 0;
}

static int tear_down(void **state)
{
    mines_session_free(&session);
    solver_free(solver);
    (void)state;
    return 0;
}

static void load(const char *text)
{
    struct mines_game game = minefield_game(text, classic);

    mines_session_load(&session, &game.position, classic);
    mines_game_free(&game);
}

static void play(enum mines_move_kind kind, int cell)
{
    assert_true(mines_session_play(&session, (struct mines_move){ kind, cell }, 0) >=
                OUTCOME_MARKED);
}

static struct hint hint_near(int cell)
{
    struct hint_question question = hint_question_of(&session, cell);
    const struct hint hint = hint_find(solver, &question);

    hint_question_free(&question);
    return hint;
}

static struct hint assert_hint(int near, enum hint_kind kind, int cell, enum hint_reason reason)
{
    const struct hint hint = hint_near(near);

    assert_int_equal(hint.kind, kind);
    assert_int_equal(hint.cell, cell);
    assert_int_equal(hint.reason, reason);
    return hint;
}

static void each_deduction_has_its_reason(void **state)
{
    load("4x1x1\n1M1H\n");
    assert_true(assert_hint(0, HINT_MINE, 1, HINT_REASON_ONE_NUMBER).leads_on);
    play(MOVE_MARK, 1);
    assert_hint(0, HINT_SAFE, 3, HINT_REASON_ONE_NUMBER);
    play(MOVE_MARK, 3);
    assert_hint(0, HINT_WRONG_FLAG, 3, HINT_REASON_ONE_NUMBER);

    load("3x2x1\nHMH\n111\n");
    struct hint hint = assert_hint(2, HINT_SAFE, 2, HINT_REASON_TWO_NUMBERS);
    assert_int_equal(hint.needs[0], 1);
    assert_int_equal(hint.needs[1], 1);
    assert_int_equal(hint_near(0).cell, 0);

    load("4x1x1\n1MHH\n");
    assert_hint(3, HINT_MINE, 1, HINT_REASON_ONE_NUMBER);
    play(MOVE_MARK, 1);
    assert_int_equal(assert_hint(3, HINT_SAFE, 3, HINT_REASON_COUNT).mines_left, 0);

    load("4x1x2\n1MMH\n");
    hint = assert_hint(3, HINT_MINE, 1, HINT_REASON_ONE_NUMBER);
    assert_int_equal(hint.guess, 2);
    assert_int_equal(hint.mines_left, 1);
    play(MOVE_MARK, 1);
    assert_int_equal(chance_percent(assert_hint(0, HINT_GUESS, 2, HINT_REASON_ODDS).odds), 50);

    mines_session_new(&session, mines_level_size(LEVEL_EXPERT), classic, NULL);
    assert_int_equal(hint_near(50).reason, HINT_REASON_START);
    (void)state;
}

static void a_hint_names_its_pattern(void **state)
{
    load("3x2x2\nMHM\n121\n");
    assert_int_equal(hint_near(0).pattern, PATTERN_1_2_1);
    load("4x2x2\nHMMH\n1221\n");
    assert_int_equal(hint_near(0).pattern, PATTERN_1_2_2_1);
    assert_int_equal(hint_near(0).numbers.count, 4);
    load("3x2x1\nHMH\n111\n");
    assert_int_equal(hint_near(0).pattern, PATTERN_1_1);
    (void)state;
}

static void a_flag_is_not_trusted(void **state)
{
    load("2x2x1\nMH\n11\n");
    play(MOVE_MARK, 1);
    assert_int_equal(hint_near(0).kind, HINT_GUESS);
    (void)state;
}

/* Whether some filling of the cells beside the hint's numbers, from `cell` on, meets them all. */
static bool can_be_met(const struct hint *hint, int *mines, int cell)
{
    const struct mines_size size = session.game.size;
    bool beside = false;

    for (int i = 0; i < hint->numbers.count; i++) {
        int around[MINES_NEIGHBOURS_MAX];
        const int number = hint->numbers.cells[i];
        int least = 0, most = 0;

        for (int k = mines_neighbours(size, number, around); k-- > 0;) {
            least += mines[around[k]] == 1;
            most += mines[around[k]] != 0;
            beside |= around[k] == cell;
        }
        if (session.game.position.field.number[number] !=
            clamp_int(session.game.position.field.number[number], least, most))
            return false;
    }
    if (cell == mines_size_cells(size))
        return true;
    if (!beside || mines[cell] >= 0)
        return can_be_met(hint, mines, cell + 1);

    bool met = false;
    for (mines[cell] = 0; mines[cell] <= 1 && !met; mines[cell]++)
        met = can_be_met(hint, mines, cell + 1);
    mines[cell] = -1;
    return met;
}

/* The hint is true, and its numbers prove it, with no mines but those marked on the screen. */
static void check(const struct hint *hint, const bool *told)
{
    const struct mines_position *position = &session.game.position;
    int mines[MINES_WIDTH_MAX * MINES_HEIGHT_MAX];

    assert_in_range(hint->kind, HINT_SAFE, HINT_MINE);
    assert_int_equal(position->field.mine[hint->cell], hint->kind == HINT_MINE);
    assert_int_equal(position->cover[hint->cell],
                     hint->kind == HINT_WRONG_FLAG ? COVER_FLAG : COVER_PLAIN);
    int unmarked = session.game.size.mines;

    for (int cell = 0; cell < mines_size_cells(session.game.size); cell++) {
        const bool flagged = position->cover[cell] == COVER_FLAG && position->field.mine[cell];

        unmarked -= flagged || told[cell];
        mines[cell] = position->cover[cell] == COVER_OPEN ? 0 : flagged || told[cell] ? 1 : -1;
    }
    if (hint->reason == HINT_REASON_COUNT)
        assert_true(hint->mines_left >= unmarked);
    if (hint->reason > HINT_REASON_GROUP)
        return;
    for (int i = 0; i < max_int(hint->mines.count, 1); i++) {
        const int cell = hint->kind == HINT_MINE ? hint->mines.cells[i] : hint->cell;

        mines[cell] = hint->kind != HINT_MINE;
        assert_false(can_be_met(hint, mines, 0));
        mines[cell] = -1;
    }
}

/* Asks, checks and tells, until a hint leads no further. Frees the question. */
static struct hint press_on(struct hint_question question)
{
    struct hint hint;

    do {
        hint = hint_find(solver, &question);
        check(&hint, question.told);
        for (int i = 0; i < hint.mines.count; i++)
            question.told[hint.mines.cells[i]] = true;
    } while (hint.leads_on);
    hint_question_free(&question);
    return hint;
}

static void start_no_guess(struct mines_size size, int seed, enum mines_flood flood)
{
    struct mines_field field;

    assert_true(generate_no_guess((struct generate_request){ size, seed, seed, 0, LOGIC_ANY }, NULL,
                                  &field));
    mines_session_new_no_guess(&session, size, (struct mines_rules){ .flood = flood },
                               &(uint64_t){ 0 });
    mines_session_lay(&session, &field, seed);
    mines_field_free(&field);
}

/* Every other player scatters flags at random first; the rest never set one. */
static void hints_alone_finish_a_no_guess_board(void **state)
{
    static const struct mines_size sizes[] = { { 9, 9, 16 }, { 12, 12, 29 }, { 9, 9, 30 } };
    int reasons[HINT_REASON_TOO_HARD + 1] = { 0 };
    struct rng rng = rng_seeded(1);

    for (int seed = 0; seed < 78; seed++) {
        const struct mines_size size = sizes[seed % COUNT_OF(sizes)];
        const bool flags = seed % 2;

        start_no_guess(size, seed, seed % 5 ? FLOOD_8 : FLOOD_4);
        for (int i = 0; flags && i < 10; i++)
            play(MOVE_MARK, rng_below(&rng, mines_size_cells(size)));
        while (!mines_game_over(&session.game)) {
            static const bool none_told[MINES_WIDTH_MAX * MINES_HEIGHT_MAX];
            const int near = rng_below(&rng, mines_size_cells(size));
            const struct hint hint =
                flags ? hint_near(near) : press_on(hint_question_of(&session, near));

            if (flags)
                check(&hint, none_told);
            assert_true(flags || hint.kind == HINT_SAFE);
            reasons[hint.reason]++;
            play(hint.kind == HINT_SAFE ? MOVE_OPEN : MOVE_MARK, hint.cell);
        }
        assert_int_equal(session.game.state, MINES_WON);
    }
    for (enum hint_reason reason = 0; reason <= HINT_REASON_START; reason++)
        assert_true(reasons[reason] > 0);
    (void)state;
}

static void no_work_limit_stalls_a_repaired_board(void **state)
{
    solver_limit(solver, 1, NULL);
    start_no_guess((struct mines_size){ 30, 16, 170 }, 200, FLOOD_8);
    while (!mines_game_over(&session.game)) {
        const struct hint hint = hint_near(0);

        assert_in_range(hint.kind, HINT_SAFE, HINT_MINE);
        play(hint.kind == HINT_SAFE ? MOVE_OPEN : MOVE_MARK, hint.cell);
    }
    assert_int_equal(session.game.state, MINES_WON);
    (void)state;
}

static struct verdict verdict_on(const char *board, int cell)
{
    load(board);
    play(MOVE_OPEN, cell);

    struct mines_game before = { 0 };
    const bool moved = mines_session_before(&session, &before);
    struct verdict_question question = verdict_question_at(
        moved ? &before : &session.game, session.game.exploded, session.first_cell);
    mines_game_free(&before);

    const struct verdict verdict = verdict_find(solver, &question);
    verdict_question_free(&question);
    return verdict;
}

static void a_loss_is_judged_on_what_could_be_seen(void **state)
{
    static const char guessed[] = "3x3x2\n1MH\nHHH\nHHM\n";

    assert_int_equal(verdict_on("4x1x1\n1M1H\n", 1).kind, VERDICT_PROVABLE);
    assert_int_equal(verdict_on("6x1x2\n1M1HHM\n", 5).kind, VERDICT_NEEDLESS);
    assert_int_equal(verdict_on("6x1x2\n1M1HHM\n", 5).safe, 3);

    const struct verdict forced = verdict_on(guessed, 1);
    assert_int_equal(forced.kind, VERDICT_FORCED);
    assert_int_equal(chance_percent(forced.odds), 33);
    assert_int_equal(chance_percent(forced.best_odds), 20);
    solver_limit(solver, 1, NULL);
    assert_int_equal(verdict_on(guessed, 1).kind, VERDICT_UNKNOWN);
    load(guessed);
    assert_int_equal(hint_near(0).reason, HINT_REASON_TOO_HARD);
    (void)state;
}

static struct hint hint_after_losing(const char *board, int cell)
{
    struct mines_game before = { 0 };

    load(board);
    play(MOVE_OPEN, cell);
    assert_true(mines_session_before(&session, &before));

    const struct hint_question question = hint_question_after_loss(&session, &before);

    mines_game_free(&before);
    return press_on(question);
}

static void after_a_loss_the_hint_is_the_proof_or_a_better_cell(void **state)
{
    assert_int_equal(hint_after_losing("3x2x2\nMHM\n121\n", 2).cell, 2);
    assert_int_equal(hint_after_losing("6x1x2\n1M1HHM\n", 5).cell, 3);
    assert_false(verdict_on("3x3x2\n1MH\nHHH\nHHM\n", 1).chose_best);
    assert_true(verdict_on("3x3x2\n1MH\nHHH\nHHM\n", 8).chose_best);
    assert_true(verdict_on("2x5x2\nMH\n11\n11\nM1\nHH\n", 0).chose_best);
    (void)state;
}

static void nearly_certain_is_never_written_as_certain(void **state)
{
    assert_string_equal(chance_text(0).text, "0%");
    assert_string_equal(chance_text(1e-300).text, "<0.1%");
    assert_string_equal(chance_text(0.001).text, "0.1%");
    assert_string_equal(chance_text(0.5).text, "50%");
    assert_string_equal(chance_text(1 - 1e-15).text, ">99.9%");
    assert_string_equal(chance_text(1).text, "100%");
    assert_int_equal(chance_percent(1e-9), 1);
    assert_int_equal(chance_percent(0.9999), 99);
    (void)state;
}

#define solver_test(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        solver_test(each_deduction_has_its_reason),
        solver_test(a_hint_names_its_pattern),
        solver_test(after_a_loss_the_hint_is_the_proof_or_a_better_cell),
        solver_test(a_flag_is_not_trusted),
        solver_test(hints_alone_finish_a_no_guess_board),
        solver_test(no_work_limit_stalls_a_repaired_board),
        solver_test(a_loss_is_judged_on_what_could_be_seen),
        cmocka_unit_test(nearly_certain_is_never_written_as_certain),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
