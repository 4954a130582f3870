/* Turns, undo and redo, the clock and setting up, in each of the four modes. */
#include "gomoku/credit.h"
#include "support/fixture/stones.h"
#include "support/test.h"

static int stones_on(const struct gomoku_session *session)
{
    return gomoku_board_count(&session->game.board, STONE_BLACK) +
           gomoku_board_count(&session->game.board, STONE_WHITE);
}

static void undo_leaves(struct gomoku_session *session, int stones)
{
    assert_true(gomoku_session_undo(session, 0));
    assert_int_equal(stones_on(session), stones);
}

static void redo_leaves(struct gomoku_session *session, int stones)
{
    assert_true(gomoku_session_redo(session, 0));
    assert_int_equal(stones_on(session), stones);
}

static void two_players_undo_one_stone(void **state)
{
    struct gomoku_session session = stones_session(MODE_TWO_PLAYER, STONE_WHITE);

    assert_false(gomoku_session_undo(&session, 0));
    assert_int_equal(session.game.turn, STONE_BLACK);
    stones_play(&session, FIRST_WINS, 0);
    assert_int_equal(gomoku_session_ending(&session), ENDING_FIVE);
    assert_false(gomoku_credit(&session, OUTCOME_WIN).top_ten);
    undo_leaves(&session, 8);
    assert_int_equal(session.game.win.count, 0);
    undo_leaves(&session, 7);
    assert_false(gomoku_session_computer_to_move(&session));
    redo_leaves(&session, 8);
    redo_leaves(&session, 9);
    assert_int_equal(session.game.result, RESULT_BLACK_WINS);
    undo_leaves(&session, 8);
    stones_play(&session, "j10", 0);
    assert_false(gomoku_session_redo(&session, 0));
    (void)state;
}

static void against_the_computer_undo_returns_to_the_players_turn(void **state)
{
    struct gomoku_session session = stones_session(MODE_COMPUTER, STONE_BLACK);

    stones_play(&session, "j10 k10 j11", 0);
    assert_true(gomoku_session_computer_to_move(&session));
    assert_true(gomoku_credit(&session, OUTCOME_WIN).top_ten);
    undo_leaves(&session, 2);
    undo_leaves(&session, 0);
    assert_false(gomoku_credit(&session, OUTCOME_WIN).top_ten);
    redo_leaves(&session, 2);
    redo_leaves(&session, 3);
    assert_true(gomoku_session_computer_to_move(&session));

    gomoku_session_restart(&session);
    assert_true(gomoku_credit(&session, OUTCOME_WIN).top_ten);
    assert_false(gomoku_session_can_redo(&session));
    stones_play(&session, FIRST_WINS, 0);
    assert_false(gomoku_session_computer_to_move(&session));
    undo_leaves(&session, 8);
    stones_play(&session, "g1 e2", 0);
    assert_int_equal(session.game.result, RESULT_WHITE_WINS);
    undo_leaves(&session, 8);
    (void)state;
}

static void the_computers_opening_move_is_never_undone(void **state)
{
    struct gomoku_session session = stones_session(MODE_COMPUTER, STONE_WHITE);

    assert_true(gomoku_session_computer_to_move(&session));
    stones_play(&session, "j10", 0);
    assert_false(gomoku_session_undo(&session, 0));
    assert_true(gomoku_credit(&session, OUTCOME_WIN).top_ten);
    stones_play(&session, "k10 j11", 0);
    assert_int_equal(gomoku_session_moves(&session, STONE_BLACK), 2);
    assert_int_equal(gomoku_session_moves(&session, STONE_WHITE), 1);
    undo_leaves(&session, 1);
    redo_leaves(&session, 3);
    (void)state;
}

static void handicap_stones_outlast_undo_and_restart(void **state)
{
    struct gomoku_session session = stones_session(MODE_HANDICAP, STONE_BLACK);

    assert_false(gomoku_session_computer_to_move(&session));
    assert_false(gomoku_credit(&session, OUTCOME_WIN).top_ten);
    stones_play(&session, "a1 a2", 0);
    undo_leaves(&session, 1);
    assert_false(gomoku_session_undo(&session, 0));
    assert_false(gomoku_session_edit(&session));
    redo_leaves(&session, 3);
    gomoku_session_restart(&session);
    assert_int_equal(stones_on(&session), 1);
    assert_int_equal(session.terms.handicap, 1);
    (void)state;
}

static void resigning_and_agreeing_can_be_undone(void **state)
{
    struct gomoku_session session = stones_session(MODE_COMPUTER, STONE_BLACK);

    stones_play(&session, "j10", 0);
    assert_int_equal(stones_command(&session, STONE_BLACK, GOMOKU_RESIGN, 0), RULING_LEGAL);
    assert_int_equal(session.game.result, RESULT_WHITE_WINS);
    assert_int_equal(stones_command(&session, STONE_BLACK, GOMOKU_OFFER_DRAW, 0),
                     RULING_NOT_IN_PLAY);
    undo_leaves(&session, 1);
    assert_true(gomoku_session_in_play(&session));
    redo_leaves(&session, 1);
    assert_int_equal(gomoku_session_ending(&session), ENDING_RESIGNED);

    session = stones_session(MODE_TWO_PLAYER, STONE_BLACK);
    stones_play(&session, "j10", 0);
    assert_int_equal(stones_command(&session, STONE_WHITE, GOMOKU_RESIGN, 0), RULING_LEGAL);
    assert_int_equal(session.game.result, RESULT_BLACK_WINS);
    undo_leaves(&session, 1);
    stones_agree_draw(&session, 0);
    assert_int_equal(gomoku_session_ending(&session), ENDING_AGREED);
    (void)state;
}

static void a_command_is_checked_against_who_gives_it(void **state)
{
    struct gomoku_session session = stones_session(MODE_TWO_PLAYER, STONE_BLACK);

    assert_int_equal(stones_command(&session, STONE_WHITE, GOMOKU_PLACE, 0), RULING_OUT_OF_TURN);
    assert_int_equal(stones_command(&session, STONE_WHITE, GOMOKU_ACCEPT_DRAW, 0), RULING_NO_OFFER);
    assert_int_equal(stones_command(&session, STONE_BLACK, GOMOKU_OFFER_DRAW, 0), RULING_LEGAL);
    assert_int_equal(stones_command(&session, STONE_BLACK, GOMOKU_ACCEPT_DRAW, 0), RULING_NO_OFFER);
    assert_int_equal(stones_command(&session, STONE_WHITE, GOMOKU_DECLINE_DRAW, 0), RULING_LEGAL);
    assert_int_equal(stones_command(&session, STONE_WHITE, GOMOKU_ACCEPT_DRAW, 0), RULING_NO_OFFER);
    assert_int_equal(stones_on(&session), 0);
    assert_int_equal(stones_command(&session, STONE_WHITE, GOMOKU_RESIGN, 0), RULING_LEGAL);
    assert_int_equal(session.game.result, RESULT_BLACK_WINS);
    assert_false(gomoku_session_player_won(&session));
    (void)state;
}

static void a_draw_offer_stands_until_the_opponent_moves_or_an_undo(void **state)
{
    struct gomoku_session session = stones_session(MODE_TWO_PLAYER, STONE_BLACK);

    stones_command(&session, STONE_BLACK, GOMOKU_OFFER_DRAW, 0);
    stones_play(&session, "j10", 0);
    assert_int_equal(session.draw_offer, STONE_BLACK);
    stones_play(&session, "k10", 0);
    assert_int_equal(session.draw_offer, STONE_NONE);
    stones_command(&session, STONE_BLACK, GOMOKU_OFFER_DRAW, 0);
    undo_leaves(&session, 1);
    assert_int_equal(session.draw_offer, STONE_NONE);
    (void)state;
}

static void the_clock_runs_from_the_first_stone_to_the_last(void **state)
{
    struct gomoku_session session = stones_session(MODE_COMPUTER, STONE_BLACK);

    gomoku_session_resume(&session, 100);
    stones_play(&session, "a1", 5000);
    gomoku_session_pause(&session, 5400);
    stones_play(&session, "a2", 7000);
    assert_int_equal(gomoku_session_last(&session)->time, 400);
    gomoku_session_resume(&session, 10000);
    stones_play(&session, "b1 b2 c1 c2 d1 d2 e1", 10000);
    assert_int_equal(gomoku_session_time(&session, 99000), 6400);
    assert_true(gomoku_session_undo(&session, 100000));
    assert_int_equal(gomoku_session_time(&session, 100100), 6500);
    gomoku_session_restart(&session);
    assert_int_equal(gomoku_session_time(&session, 200000), 0);
    (void)state;
}

static void a_set_up_is_edited_fought_and_played_again(void **state)
{
    struct gomoku_session session = stones_session(MODE_SETUP, STONE_BLACK);
    struct error error;

    assert_int_equal(stones_command(&session, STONE_BLACK, GOMOKU_PLACE, 0), RULING_NOT_IN_PLAY);
    stones_put(&session, STONE_WHITE, "a1 b2 c3 d4 e5");
    assert_false(gomoku_session_fight(&session, &error));
    assert_string_equal(error.text, "White already has five in a row, from e5");
    stones_put(&session, STONE_NONE, "a1 b2");
    assert_true(gomoku_session_clear(&session));
    undo_leaves(&session, 3);
    undo_leaves(&session, 4);
    assert_true(gomoku_session_swap_turn(&session));
    assert_false(gomoku_session_computer_to_move(&session));
    assert_true(gomoku_session_fight(&session, &error));
    assert_true(gomoku_session_computer_to_move(&session));
    assert_false(gomoku_session_clear(&session) || gomoku_session_swap_side(&session));

    stones_play(&session, "j10 j11 j12", 0);
    undo_leaves(&session, 5);
    assert_false(gomoku_session_undo(&session, 0));
    gomoku_session_restart(&session);
    assert_true(gomoku_session_in_play(&session));
    assert_int_equal(stones_on(&session), 4);
    assert_int_equal(session.game.turn, STONE_WHITE);
    (void)state;
}

static void a_full_board_is_a_draw_and_cannot_be_fought(void **state)
{
    struct gomoku_session session = stones_session(MODE_SETUP, STONE_BLACK);
    struct error error;

    /* Often enough to overflow the memory of edits. */
    for (int i = 0; i < 4 * 19 * 19; i++) {
        const struct gomoku_point point = { i % 19, i / 19 % 19 };

        if (i % (19 * 19) == 0)
            gomoku_session_clear(&session);
        assert_true(gomoku_session_put(&session, point, stones_drawn_pattern(point)));
    }
    assert_false(gomoku_session_fight(&session, &error));
    assert_contains(error.text, "full");
    undo_leaves(&session, 19 * 19 - 1);
    assert_true(gomoku_session_fight(&session, &error));
    stones_play(&session, "s1", 0);
    assert_int_equal(gomoku_session_ending(&session), ENDING_FULL);

    assert_true(gomoku_session_edit(&session));
    while (gomoku_session_undo(&session, 0))
        continue;
    assert_int_equal(stones_on(&session), 0);
    (void)state;
}

static void an_endgame_that_is_changed_loses_its_number(void **state)
{
    struct gomoku_session session = stones_session(MODE_SETUP, STONE_BLACK);

    session.terms.endgame = 7;
    gomoku_session_start(&session, &session.terms);
    assert_true(gomoku_session_in_play(&session));
    assert_true(gomoku_session_edit(&session));
    assert_int_equal(session.terms.endgame, 7);
    assert_true(gomoku_session_swap_side(&session));
    assert_int_equal(gomoku_terms_person(&session.terms), STONE_WHITE);
    assert_int_equal(session.terms.endgame, 0);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_players_undo_one_stone),
        cmocka_unit_test(against_the_computer_undo_returns_to_the_players_turn),
        cmocka_unit_test(the_computers_opening_move_is_never_undone),
        cmocka_unit_test(handicap_stones_outlast_undo_and_restart),
        cmocka_unit_test(resigning_and_agreeing_can_be_undone),
        cmocka_unit_test(a_command_is_checked_against_who_gives_it),
        cmocka_unit_test(a_draw_offer_stands_until_the_opponent_moves_or_an_undo),
        cmocka_unit_test(the_clock_runs_from_the_first_stone_to_the_last),
        cmocka_unit_test(a_set_up_is_edited_fought_and_played_again),
        cmocka_unit_test(a_full_board_is_a_draw_and_cannot_be_fought),
        cmocka_unit_test(an_endgame_that_is_changed_loses_its_number),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
