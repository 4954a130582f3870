/* Boards that need no guess, the daily board, and the sessions that play them. */
#include "mines/generate.h"
#include "base/util.h"
#include "mines/session.h"
#include "mines/solver/solver.h"
#include "support/test.h"

static const int64_t a_midnight = INT64_C(20000) * GENERATE_DAY_SECONDS;

static struct mines_field generated(struct generate_request request)
{
    struct mines_field field;

    assert_true(generate_no_guess(request, NULL, &field));
    return field;
}

/* Opens only what the exact solver proves safe. */
static bool can_be_cleared(const struct mines_field *field, int first, enum mines_flood flood)
{
    struct mines_game game = mines_game_new(field->size, (struct mines_rules){ .flood = flood }, 0);
    struct sight sight = sight_new(field->size);
    struct solver *solver = solver_new();

    for (int cell = 0; cell < mines_size_cells(field->size); cell++)
        if (field->mine[cell])
            mines_field_add(&game.position.field, cell);
    game.position.field.laid = true;
    mines_play(&game, (struct mines_move){ MOVE_OPEN, first });
    for (int found = 1; found > 0 && !mines_game_over(&game);) {
        sight_update(&sight, &game);

        const struct solver_answer *answer = solver_progress(solver, &sight);
        found = answer->safe_count;
        for (int i = 0; i < found; i++)
            mines_play(&game, (struct mines_move){ MOVE_OPEN, answer->safe[i] });
    }

    const bool won = game.state == MINES_WON;
    solver_free(solver);
    sight_free(&sight);
    mines_game_free(&game);
    return won;
}

static void every_board_is_cleared_from_its_first_cell(void **state)
{
    static const struct mines_size sizes[] = { { 9, 9, 10 },    { 16, 16, 40 },  { 30, 16, 99 },
                                               { 30, 16, 170 }, { 30, 30, 240 }, { 9, 9, 40 },
                                               { 9, 9, 64 },    { 9, 60, 200 } };
    struct rng rng = rng_seeded(1);

    for (int i = 0; i < 16 * COUNT_OF(sizes); i++) {
        const struct mines_size size = sizes[i % COUNT_OF(sizes)];
        const int first = i < COUNT_OF(sizes) ? 0 : rng_below(&rng, mines_size_cells(size));
        struct mines_field field =
            generated((struct generate_request){ size, first, i, 0, LOGIC_ANY });
        int mines = 0;

        for (int cell = 0; cell < mines_size_cells(size); cell++)
            mines += field.mine[cell];
        assert_int_equal(mines, size.mines);
        assert_int_equal(field.number[first], 0);
        assert_true(can_be_cleared(&field, first, FLOOD_8));
        assert_true(can_be_cleared(&field, first, FLOOD_4));
        mines_field_free(&field);
    }
    (void)state;
}

/* Taking the first of a series of uniform draws that will do is what leaves no bias. */
static void a_level_gets_the_first_draw_that_can_be_cleared(void **state)
{
    for (int seed = 0; seed < 60; seed++) {
        const struct mines_size size = mines_level_size(seed % LEVEL_CUSTOM);
        struct mines_field field =
            generated((struct generate_request){ size, 40, seed, 0, LOGIC_ANY });
        struct mines_field drawn = mines_field_new(size);
        struct rng rng = rng_seeded(seed);

        do
            mines_field_lay(&drawn, 40, FIRST_CLICK_OPENING, &rng);
        while (!can_be_cleared(&drawn, 40, FLOOD_8));
        assert_memory_equal(field.mine, drawn.mine, mines_size_cells(size));
        mines_field_free(&field);
        mines_field_free(&drawn);
    }
    (void)state;
}

static void a_spent_budget_or_a_cancel_gives_no_board(void **state)
{
    const atomic_bool cancelled = true;
    const struct generate_request hopeless = { .size = { 2, 2, 1 }, .work = 10000 };
    struct mines_field field = { 0 };

    assert_false(generate_no_guess(hopeless, NULL, &field));
    assert_false(generate_no_guess(generate_daily(LEVEL_EXPERT, 0), &cancelled, &field));
    assert_null(field.mine);
    (void)state;
}

static unsigned fingerprint(struct generate_request request)
{
    struct mines_field field = generated(request);
    unsigned sum = request.first;

    for (int cell = 0; cell < mines_size_cells(field.size); cell++)
        sum = (sum * 31 + field.mine[cell]) % 1000003;
    mines_field_free(&field);
    return sum;
}

/* Players compare their times on the daily boards, so these must never change. */
static void the_daily_boards_are_pinned(void **state)
{
    static const unsigned pinned[] = { 455084, 175764, 759950 };

    for (enum mines_level level = 0; level < LEVEL_CUSTOM; level++) {
        const int64_t next = a_midnight + GENERATE_DAY_SECONDS;

        assert_int_equal(fingerprint(generate_daily(level, a_midnight)), pinned[level]);
        assert_int_equal(fingerprint(generate_daily(level, next - 1)), pinned[level]);
        assert_int_not_equal(fingerprint(generate_daily(level, next)), pinned[level]);
    }
    (void)state;
}

static void a_no_guess_game_waits_for_its_mines(void **state)
{
    const struct generate_request request = { mines_level_size(LEVEL_EXPERT), 100, 1, 0,
                                              LOGIC_ANY };
    const struct mines_move first = { MOVE_OPEN, request.first };
    struct mines_field field = generated(request);
    struct mines_session session = { 0 };

    mines_session_new_no_guess(&session, request.size, (struct mines_rules){ 0 }, NULL);
    mines_session_play(&session, (struct mines_move){ MOVE_MARK, 7 }, 0);
    assert_false(mines_session_needs_field(&session, (struct mines_move){ MOVE_OPEN, 7 }));
    assert_true(mines_session_needs_field(&session, first));
    assert_int_equal(mines_session_play(&session, first, 0), OUTCOME_ILLEGAL);
    mines_session_lay(&session, &field, first.cell);
    assert_int_equal(mines_session_play(&session, first, 0), OUTCOME_OPENED);
    assert_int_equal(mines_game_look(&session.game, 7), LOOK_FLAG);
    assert_int_equal(session.excluded, UNRANKED_NONE);
    assert_int_equal(mines_session_start_cell(&session), MINES_NO_CELL);

    mines_session_retry(&session);
    assert_true(session.no_guess);
    assert_int_equal(mines_session_start_cell(&session), first.cell);
    assert_memory_equal(session.game.position.field.mine, field.mine, mines_size_cells(field.size));

    mines_session_new_no_guess(&session, request.size, (struct mines_rules){ 0 }, NULL);
    mines_session_allow_guesses(&session);
    assert_int_equal(mines_session_play(&session, first, 0), OUTCOME_OPENED);
    mines_session_free(&session);
    mines_field_free(&field);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_is_cleared_from_its_first_cell),
        cmocka_unit_test(a_level_gets_the_first_draw_that_can_be_cleared),
        cmocka_unit_test(a_spent_budget_or_a_cancel_gives_no_board),
        cmocka_unit_test(the_daily_boards_are_pinned),
        cmocka_unit_test(a_no_guess_game_waits_for_its_mines),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
