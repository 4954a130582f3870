/* Opening rules, clocks and opponents on the play screen. */
#include <signal.h>
#include <stdlib.h>

#include "base/message.h"
#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/pty/seat.h"
#include "support/test.h"
#include "tui/input/key.h"

#define TWO_PLAYERS "--mode", "two-player", "--size", "15"

static void pro_says_where_the_stone_may_go(void **state)
{
    struct pty *pty = seat_start(LIST(TWO_PLAYERS, "--opening", "pro"));

    pty_wait_text(pty, "the first stone goes on the centre, h8.");
    seat_click(pty, EVENT_BUTTON_LEFT, "a1");
    pty_wait_text(pty, "a1 is not the centre");
    seat_click(pty, EVENT_BUTTON_LEFT, "h8 h9");
    pty_wait_text(pty, "goes outside the central 5x5.");
    seat_click(pty, EVENT_BUTTON_LEFT, "j10");
    pty_wait_text(pty, "j10 is inside the central 5x5");
    seat_click(pty, EVENT_BUTTON_LEFT, "k10");
    seat_expect(pty, "h8 k10", "h9");
    (void)state;
}

static void swap2_is_played_by_keys_and_clicks_and_survives_a_quit(void **state)
{
    struct pty *pty = seat_start(LIST(TWO_PLAYERS, "--opening", "swap2"));

    pty_wait_text(pty, "Player 1: place a black stone");
    seat_click(pty, EVENT_BUTTON_LEFT, "h8 h9 j10 a1");
    pty_wait_text(pty, "Player 2: choose a colour");
    pty_key(pty, K_LEFT);
    pty_key(pty, K_ENTER);
    pty_wait_text(pty, "Player 2: place a white stone");
    seat_click(pty, EVENT_BUTTON_LEFT, "g7 k6");
    pty_click_text(pty, "Take White");
    pty_wait_text(pty, "Player 2 plays Black, and Player 1 White.");
    waiting_leave(pty, LEAVE_BY_QUIT);

    pty = seat_start(NULL);
    seat_expect(pty, "h8 j10 k6", "h9 g7");
    player_wait_row(pty, "X", "Player 2");
    pty_send(pty, "u");
    pty_wait_text(pty, "Player 1: choose a colour");
    pty_send(pty, "b");
    pty_wait_text(pty, "Player 1 plays Black, and Player 2 White.");
    pty_send(pty, "r");
    pty_wait_text(pty, "Player 1: place a black stone");
    (void)state;
}

static void the_computer_opens_swap2_and_takes_the_colour_that_is_left(void **state)
{
    struct pty *pty =
        seat_start(LIST("--opening", "swap2", "--strength", "0", "--set", "gomoku-side=white"));

    pty_wait_text(pty, "Choose a colour");
    assert_int_equal(seat_count(pty, STONE_BLACK), 2);
    pty_send(pty, "b");
    pty_wait_text(pty, "Black to move");
    assert_int_equal(seat_count(pty, STONE_WHITE), 2);
    player_wait_row(pty, "X", "You");
    player_wait_row(pty, "O", "Strength 0");
    (void)state;
}

static void running_out_loses_without_a_key_and_cannot_be_undone(void **state)
{
    struct pty *pty = seat_start(LIST("--clock", "0.02+0"));

    pty_wait_text(pty, "Black ran out of time.");
    player_wait_row(pty, "You", "0:00");
    pty_send(pty, "u");
    player_settle(pty);
    pty_wait_text(pty, "White wins");
    (void)state;
}

static void the_clock_runs_under_a_dialog_and_while_suspended(void **state)
{
    struct pty *pty = seat_start(LIST(TWO_PLAYERS, "--clock", "0.03+0"));

    pty_signal(pty, SIGTSTP);
    pty_wait_stopped(pty);
    pty_pass_time(pty, 1800);
    pty_foreground(pty);
    pty_send(pty, " ");
    pty_wait_text(pty, "Black ran out of time.");

    pty = seat_start(LIST(TWO_PLAYERS, "--clock", "0.02+0"));
    pty_send(pty, "a");
    pty_wait_text(pty, "White wins");
    (void)state;
}

static void the_clocks_show_at_every_size_and_come_back_after_a_quit(void **state)
{
    static const struct pty_point sizes[] = { { 160, 50 }, { 50, 24 }, { 80, 12 }, { 34, 14 } };
    struct pty *pty = seat_start(LIST(TWO_PLAYERS, "--clock", "10+590"));

    seat_click(pty, EVENT_BUTTON_LEFT, "h8");
    waiting_leave(pty, LEAVE_BY_QUIT);
    pty = seat_start(NULL);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(pty, sizes[i].x, sizes[i].y);
        player_settle(pty);
        player_wait_row(pty, "Black", "19:");
        player_wait_row(pty, "White", "9:");
    }
    (void)state;
}

static void a_running_clock_is_saved_between_moves(void **state)
{
    struct pty *pty = seat_start(LIST(TWO_PLAYERS, "--clock", "0.15+0"));

    seat_click(pty, EVENT_BUTTON_LEFT, "h8");
    waiting_expect_saved(pty, "gomoku-1.game", "black, h8");

    const char *first = home_read(WAITING_FOLDER "gomoku-1.game");

    while (strcmp(home_read(WAITING_FOLDER "gomoku-1.game"), first) == 0)
        pty_pass_time(pty, 50);
    assert_contains(home_read(WAITING_FOLDER "gomoku-1.game"), "black, h8");
    (void)state;
}

static void options_checks_the_clock_and_starts_a_game_with_it(void **state)
{
    struct pty *pty = seat_start(LIST(TWO_PLAYERS));

    player_choose(pty, "Game", "Options");
    pty_click_text(pty, "Clock");
    pty_send(pty, "5+\r");
    pty_wait_text(pty, "Clock must be");
    pty_key(pty, K_END);
    pty_send(pty, "3\r");
    pty_wait_text(pty, "freestyle, 5+3");
    player_wait_row(pty, "White", "5:00");
    (void)state;
}

static void our_brain_plays_as_an_outside_engine_and_its_command_is_not_saved(void **state)
{
    struct message command;

    message_set(&command, "%s brain", getenv("SWEEPSTONE"));

    struct pty *pty = seat_start(LIST("--size", "20", "--engine", command.text, "--clock", "9+0"));

    seat_play(pty, "c3");
    assert_int_equal(seat_count(pty, STONE_WHITE), 1);
    pty_wait_text(pty, "Unranked: outside engine");
    player_wait_row(pty, "O", "Sweepstone");
    waiting_leave(pty, LEAVE_BY_QUIT);
    pty_wait_text(seat_start(NULL), "No outside engine is set");
    (void)state;
}

static void an_engine_that_fails_forfeits_with_the_reason(void **state)
{
    struct pty *pty = seat_start(LIST("--engine", "false"));

    seat_click(pty, EVENT_BUTTON_LEFT, "c3");
    pty_wait_text(pty, "White forfeited. The engine");
    (void)state;
}

static void a_key_makes_the_computer_move_now(void **state)
{
    struct pty *pty = seat_start(
        LIST("--set", "gomoku-think-time=60", seat_write_game("computer", 6, "j10 k11 h12 l8 f9")));

    pty_wait_text(pty, "b move now");
    pty_send(pty, "b");
    pty_wait_text(pty, "Black to move");
    (void)state;
}

static void the_handicap_says_whom_it_suits(void **state)
{
    struct pty *pty = seat_start(LIST("--mode", "handicap"));

    pty_wait_text(pty, "Suits anyone");
    pty_key(pty, K_BACKSPACE);
    pty_wait_text(pty, "The computer starts ahead. Suits anyone.");
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(pro_says_where_the_stone_may_go),
        pty_test(swap2_is_played_by_keys_and_clicks_and_survives_a_quit),
        pty_test(the_computer_opens_swap2_and_takes_the_colour_that_is_left),
        pty_test(running_out_loses_without_a_key_and_cannot_be_undone),
        pty_test(the_clock_runs_under_a_dialog_and_while_suspended),
        pty_test(the_clocks_show_at_every_size_and_come_back_after_a_quit),
        pty_test(a_running_clock_is_saved_between_moves),
        pty_test(options_checks_the_clock_and_starts_a_game_with_it),
        pty_test(our_brain_plays_as_an_outside_engine_and_its_command_is_not_saved),
        pty_test(an_engine_that_fails_forfeits_with_the_reason),
        pty_test(a_key_makes_the_computer_move_now),
        pty_test(the_handicap_says_whom_it_suits),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
