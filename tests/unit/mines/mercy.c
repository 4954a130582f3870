/* The rule of mercy, in a session and in the file that stores it. */
#include "mines/mercy.h"

#include "mines/format/sweep_text.h"
#include "mines/solver/solver.h"
#include "support/fixture/minefield.h"
#include "support/fixture/recording.h"
#include "support/test.h"

/* The two cells at the left hold one mine, and nothing tells which. */
#define FIFTY_FIFTY "3x2x1\nM10\nH10\n"

static enum mines_outcome play(struct mines_session *session, enum mines_move_kind kind, int cell)
{
    return mines_session_play(session, (struct mines_move){ kind, cell },
                              100 * session->step_count);
}

static struct mines_session merciful(const char *board, enum mines_win win)
{
    struct mines_game game =
        minefield_game(board, (struct mines_rules){ .win = win, .mercy = true });
    struct mines_session session = { 0 };

    mines_session_load(&session, &game.position, game.rules);
    mines_game_free(&game);
    return session;
}

/* Replaces the session with what its file gives back, which must be the same. */
static void store_and_read(struct mines_session *session)
{
    const struct mines_replay game = mines_replay_of(session, 100 * session->step_count, "", 0);
    struct mines_replay back = { 0 };
    struct buffer text = { 0 };
    struct error error;

    sweep_text_write(&game, &text);
    if (sweep_text_read(text.data, "game", &back, &error) != SWEEP_READ)
        fail_msg("%s\n%s", error.text, text.data);
    recording_assert_same(&game.session, &back.session);
    assert_memory_equal(back.session.game.position.field.mine, session->game.position.field.mine,
                        mines_size_cells(session->game.size));
    mines_session_free(session);
    *session = back.session;
    buffer_free(&text);
}

/* Opens a cell at random, a safe one more often than not, and checks the outcome. True if spared.
 */
static bool play_at_random(struct mines_session *session, struct solver *solver, struct rng *rng)
{
    struct sight before = sight_of_game(&session->game);
    const struct solver_answer *answer = solver_certain(solver, &before);
    const int cells = mines_size_cells(before.size);
    int cell =
        answer->safe_count > 0 && rng_below(rng, 12) ? answer->safe[0] : rng_below(rng, cells);

    while (!sight_is_covered(&before, cell))
        cell = rng_below(rng, cells);

    const bool mine = session->game.position.field.mine[cell];
    const bool forced = answer->safe_count == 0 && answer->facts[cell] != FACT_MINE;
    int mines = 0;

    assert_int_equal(play(session, MOVE_OPEN, cell) == OUTCOME_LOST, mine && !forced);
    for (int i = 0; i < cells; i++) {
        mines += session->game.position.field.mine[i];
        assert_true(sight_is_covered(&before, i) ||
                    mines_game_look(&session->game, i) == before.cells[i]);
    }
    assert_int_equal(mines, before.size.mines);
    sight_free(&before);
    return mine && forced;
}

static void only_a_forced_guess_is_spared_and_resuming_changes_nothing(void **state)
{
    struct mines_session sessions[2] = { 0 };
    struct solver *solver = solver_new();
    int spared = 0, lost = 0;

    for (uint64_t seed = 0; seed < 60; seed++) {
        const struct mines_rules rules = { .flood = (enum mines_flood)(seed % 2), .mercy = true };

        for (int resumed = 0; resumed < 2; resumed++) {
            struct mines_session *session = &sessions[resumed];
            struct rng rng = rng_seeded(seed);

            mines_session_new(session, (struct mines_size){ 7, 6, 12 }, rules, &seed);
            while (!mines_game_over(&session->game)) {
                spared += play_at_random(session, solver, &rng);
                if (resumed)
                    store_and_read(session);
            }
        }
        lost += sessions[0].game.state == MINES_LOST;
        assert_memory_equal(sessions[0].start.field.mine, sessions[1].start.field.mine, 7 * 6);
    }
    assert_true(spared > 20 && lost > 10 && lost < 60);
    mines_session_free(&sessions[0]);
    mines_session_free(&sessions[1]);
    solver_free(solver);
    (void)state;
}

static void a_chord_is_spared_and_undo_and_retry_keep_the_new_layout(void **state)
{
    struct mines_session session = merciful(FIFTY_FIFTY, WIN_OPEN);

    play(&session, MOVE_MARK, 3);
    assert_int_equal(play(&session, MOVE_CHORD, 1), OUTCOME_WON);
    store_and_read(&session);
    assert_true(mines_session_undo(&session, 0));
    assert_true(session.game.position.field.mine[3]);
    assert_int_equal(session.game.right_flags, 1);
    mines_session_retry(&session);
    assert_true(session.game.position.field.mine[3]);
    assert_int_equal(play(&session, MOVE_OPEN, 3), OUTCOME_WON);
    mines_session_free(&session);
    (void)state;
}

static void mines_that_move_under_the_flags_win_by_flags(void **state)
{
    struct mines_session session = merciful(FIFTY_FIFTY, WIN_FLAGS);

    assert_int_equal(play(&session, MOVE_MARK, 3), OUTCOME_MARKED);
    assert_int_equal(play(&session, MOVE_OPEN, 0), OUTCOME_WON);
    store_and_read(&session);
    assert_int_equal(session.game.state, MINES_WON);
    mines_session_free(&session);
    (void)state;
}

static void a_recorded_loss_stays_a_loss(void **state)
{
    struct mines_session session = merciful(FIFTY_FIFTY, WIN_OPEN);

    assert_int_equal(mines_session_enter(&session, (struct mines_step){ .move = { MOVE_OPEN, 0 } }),
                     OUTCOME_LOST);
    mines_session_free(&session);
    (void)state;
}

/* Every other cell of every other row is open, which links the whole board into one region. */
static void a_board_too_hard_to_count_still_has_mercy(void **state)
{
    const struct mines_size size = { 100, 100, 3700 };
    struct mines_position start = mines_position_new(size);
    struct rng rng = rng_seeded(1);
    const int guess = 51 * size.width + 51;

    mines_field_add(&start.field, guess);
    for (int laid = 1; laid < size.mines;) {
        const int cell = rng_below(&rng, mines_size_cells(size));

        if (!start.field.mine[cell] && (cell % 2 || cell / size.width % 2)) {
            mines_field_add(&start.field, cell);
            laid++;
        }
    }
    start.field.laid = true;
    for (int row = 2; row < size.height; row += 2)
        for (int cell = row * size.width + 2; cell < (row + 1) * size.width; cell += 2)
            if (start.field.number[cell] >= 3 && start.field.number[cell] <= 5)
                start.cover[cell] = COVER_OPEN;

    struct mines_game game = mines_game_from(&start, (struct mines_rules){ .mercy = true });
    struct sight sight = sight_of_game(&game);
    struct solver *solver = solver_new();

    solver_limit(solver, 50 * 1000 * 1000, NULL);
    assert_int_equal(solver_odds(solver, &sight)->status, SOLVER_INCOMPLETE);
    assert_true(mercy_spare(&game, (struct mines_move){ MOVE_OPEN, guess }));
    assert_false(game.position.field.mine[guess]);
    for (int cell = 0; cell < mines_size_cells(size); cell++)
        assert_true(sight_is_covered(&sight, cell) ||
                    mines_game_look(&game, cell) == sight.cells[cell]);
    solver_free(solver);
    sight_free(&sight);
    mines_game_free(&game);
    mines_position_free(&start);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_forced_guess_is_spared_and_resuming_changes_nothing),
        cmocka_unit_test(a_chord_is_spared_and_undo_and_retry_keep_the_new_layout),
        cmocka_unit_test(mines_that_move_under_the_flags_win_by_flags),
        cmocka_unit_test(a_recorded_loss_stays_a_loss),
        cmocka_unit_test(a_board_too_hard_to_count_still_has_mercy),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
