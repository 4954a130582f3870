/* What a game counts for, and that no single key or crash loses a game or a result. */
#include "store/save_slot.h"
#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/pty/run.h"
#include "support/pty/seat.h"
#include "support/test.h"
#include "tui/input/key.h"

#define RECORDS ".config/sweepstone/records.conf"
#define THREE_EACH "c3 a19 d3 c19 e3 e19"
#define WIN_ON_G3 THREE_EACH " f3 g19"

static void expect_three_each(struct pty *pty)
{
    seat_expect(pty, "c3 d3 e3", "a19 c19 e19");
}

static void expect_tally(struct pty *pty, const char *tally)
{
    waiting_leave(pty, LEAVE_BY_QUIT);
    assert_contains(run_game("records").out, tally);
}

static void undo_brings_back_a_replaced_game_which_is_lost_once(void **state)
{
    static const char *const ways[] = { "n", "r", "nrn", "e\r", "\177j\r", "O~/none.psq\r" };

    (void)state;
    home_write("none.psq", "Piskvorky 15x15, 0:0, 0\n1,1\n");
    for (int i = 0; i < COUNT_OF(ways); i++) {
        struct pty *pty = seat_resume("computer", 1, THREE_EACH);

        home_write(RECORDS, "version = 1\n");
        for (int round = 0; round < 2; round++) {
            pty_send(pty, ways[i]);
            player_settle(pty);
            seat_wait_records(pty, "1 lost");
            pty_send(pty, "u");
            expect_three_each(pty);
            pty_wait_text(pty, "Unranked");
        }
        seat_resign(pty);
        expect_tally(pty, "0 won, 1 lost");
    }
}

static void undo_takes_back_a_move_once_the_new_game_has_one(void **state)
{
    (void)state;
    struct pty *pty = seat_resume("two-player", 1, THREE_EACH);

    pty_send(pty, "n uu");
    seat_expect(pty, "", "");
}

static void undo_takes_back_playing_on_from_a_review(void **state)
{
    (void)state;
    struct pty *pty = seat_resume("computer", 1, THREE_EACH);

    pty_send(pty, "R");
    pty_key(pty, K_HOME);
    pty_send(pty, "g");
    seat_expect(pty, "", "");
    pty_send(pty, "u");
    expect_three_each(pty);
    waiting_leave(pty, LEAVE_BY_QUIT);
    assert_false(home_has(RECORDS));
}

static void help_and_quitting_do_not_hide_a_loss(void **state)
{
    (void)state;
    struct pty *pty = seat_resume("computer", 1, THREE_EACH);

    pty_send(pty, "tuuu");
    waiting_leave(pty, LEAVE_BY_QUIT);
    pty = seat_start(NULL);
    pty_send(pty, "r");
    expect_tally(pty, "0 won, 1 lost");
}

static void a_hint_is_remembered_through_a_quit(void **state)
{
    (void)state;
    struct pty *pty = seat_resume("handicap", 2, WIN_ON_G3);

    pty_send(pty, "t");
    waiting_leave(pty, LEAVE_BY_QUIT);
    pty = seat_start(NULL);
    seat_play(pty, "g3");
    pty_wait_text(pty, "A coached win does not count");
    waiting_leave(pty, LEAVE_BY_QUIT);
    assert_false(home_has(RECORDS));
}

static void a_win_from_a_file_earns_nothing(void **state)
{
    static const char *const modes[] = { "computer", "handicap", "setup" };

    (void)state;
    for (int i = 0; i < COUNT_OF(modes); i++) {
        struct pty *pty = seat_start(LIST(seat_write_game(modes[i], 2, WIN_ON_G3)));

        seat_play(pty, "g3");
        pty_wait_text(pty, "A win from a file does not count");
        waiting_leave(pty, LEAVE_BY_QUIT);
        assert_false(home_has(RECORDS));
    }
}

static void back_leaves_the_game_waiting(void **state)
{
    (void)state;
    struct pty *pty = seat_resume("computer", 1, THREE_EACH);

    pty_key(pty, K_BACKSPACE);
    pty_click_text(pty, "Continue the game");
    expect_three_each(pty);
    pty_key(pty, K_BACKSPACE);
    waiting_leave(pty, LEAVE_BY_QUIT);
    pty = seat_start(NULL);
    expect_three_each(pty);
    assert_false(pty_find(pty, "Unranked", NULL));
    assert_false(home_has(RECORDS));
}

static void resign_asks_first(void **state)
{
    (void)state;
    struct pty *pty = seat_resume("computer", 1, THREE_EACH);

    player_choose(pty, "Game", "Resign");
    pty_wait_text(pty, "Give up this game");
    pty_send(pty, "\r");
    expect_three_each(pty);
    assert_true(pty_find(pty, "Black to move", NULL));
}

static void restart_takes_new_options_even_after_a_quit(void **state)
{
    static const char *const modes[] = { "two-player", "computer", "handicap", "setup" };

    (void)state;
    for (int i = 0; i < 2 * COUNT_OF(modes); i++) {
        home_write(".config/sweepstone/sweepstone.conf", "");

        struct pty *pty = seat_resume(modes[i / 2], 2, THREE_EACH);
        player_choose(pty, "Game", "Options");
        pty_send(pty, "\tl\r");
        pty_wait_text(pty, "start with the next game");
        if (i % 2) {
            waiting_leave(pty, LEAVE_BY_QUIT);
            pty = seat_start(NULL);
        }
        pty_send(pty, "rh");
        pty_wait_text(pty, "19x19, exact");
        waiting_leave(pty, LEAVE_BY_QUIT);
    }
}

static struct pty *win_a_place(void)
{
    seat_make_waiting(seat_write_game("computer", 1, WIN_ON_G3), 1);

    struct pty *pty = seat_start(LIST("--set", "name=Bodil"));
    seat_play(pty, "g3");
    pty_wait_text(pty, "Top ten");
    return pty;
}

static void a_ranking_win_is_stored_before_it_is_named(void **state)
{
    (void)state;
    struct pty *pty = win_a_place();

    seat_wait_records(pty, "Bodil");
    pty_send(pty, "\177\177\177\177\177Ada\r");
    pty_wait_text(pty, "Saved in the top ten");
    assert_false(pty_find(pty, "Next game", NULL));
    expect_tally(pty, "Ada");
    assert_null(strstr(home_read(RECORDS), "Bodil"));
}

static void cancel_withdraws_the_stored_win(void **state)
{
    (void)state;
    struct pty *pty = win_a_place();

    seat_wait_records(pty, "Bodil");
    pty_send(pty, "\t\t\r");
    expect_tally(pty, "1 won");
    assert_null(strstr(home_read(RECORDS), "Bodil"));
}

static void f2_in_the_name_dialog_keeps_the_win_and_starts_a_game(void **state)
{
    (void)state;
    struct pty *pty = win_a_place();

    pty_key(pty, K_F(2));
    seat_expect(pty, "", "");
    assert_false(pty_find(pty, "Next game", NULL));
    expect_tally(pty, "Bodil");
}

static void a_game_pushed_out_of_the_slots_becomes_a_saved_game(void **state)
{
    const char *path = seat_write_game("computer", 1, THREE_EACH);

    (void)state;
    for (int slot = 1; slot <= SAVE_SLOTS_MAX; slot++)
        seat_make_waiting(path, slot);
    home_write(".local/share/sweepstone/gomoku/unfinished-1.gomoku", "precious\n");

    struct pty *pty = seat_start(LIST("--mode", "two-player"));
    seat_play(pty, "a1");
    pty_wait_text(pty, "unfinished-2.gomoku");
    expect_tally(pty, "0 won, 1 lost");
    expect_three_each(
        seat_start(LIST(home_path(".local/share/sweepstone/gomoku/unfinished-2.gomoku"))));
}

static void a_small_window_keeps_the_dials_the_switches_and_the_chances(void **state)
{
    (void)state;
    struct pty *pty = seat_start(NULL);

    pty_resize(pty, 40, 12);
    pty_wait_gone(pty, "Handicap 1 of 5");
    pty_send(pty, "jl");
    pty_wait_text(pty, "Strength 3");
    pty_send(pty, "jj\r");
    pty_wait_text(pty, "Placing Black");
    player_choose(pty, "Coach > Position", "Fight");
    pty_send(pty, " R");
    pty_wait_text(pty, ", Black ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(undo_brings_back_a_replaced_game_which_is_lost_once),
        pty_test(undo_takes_back_a_move_once_the_new_game_has_one),
        pty_test(undo_takes_back_playing_on_from_a_review),
        pty_test(help_and_quitting_do_not_hide_a_loss),
        pty_test(a_hint_is_remembered_through_a_quit),
        pty_test(a_win_from_a_file_earns_nothing),
        pty_test(back_leaves_the_game_waiting),
        pty_test(resign_asks_first),
        pty_test(restart_takes_new_options_even_after_a_quit),
        pty_test(a_ranking_win_is_stored_before_it_is_named),
        pty_test(cancel_withdraws_the_stored_win),
        pty_test(f2_in_the_name_dialog_keeps_the_win_and_starts_a_game),
        pty_test(a_game_pushed_out_of_the_slots_becomes_a_saved_game),
        pty_test(a_small_window_keeps_the_dials_the_switches_and_the_chances),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
