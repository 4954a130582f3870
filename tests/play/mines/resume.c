/* Games of Minesweeper that wait, and come back. */
#include <signal.h>
#include <stdio.h>

#include "store/save_slot.h"
#include "support/fixture/career.h"
#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/pty/player.h"
#include "support/test.h"

#define SLOT "mines-1.game"
#define EASY_START ".........\n.1F......\n"

static struct plain resume(const char *picture)
{
    struct plain plain = player_start(NULL);

    pty_wait_text(plain.pty, "Paused");
    pty_send(plain.pty, "p");
    plain_wait(&plain, picture);
    player_settle(plain.pty);
    return plain;
}

static struct plain start_easy_game(void)
{
    struct plain plain = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });

    plain_click(&plain, EVENT_BUTTON_LEFT, 1, 1);
    plain_click(&plain, EVENT_BUTTON_RIGHT, 2, 1);
    plain_wait(&plain, EASY_START);
    return plain;
}

static void expect_fresh_start(void)
{
    struct plain plain = player_start(NULL);

    plain_wait_covered(&plain, 9, 9);
    assert_false(pty_find(plain.pty, "Paused", NULL));
    waiting_leave(plain.pty, LEAVE_BY_QUIT);
}

static void only_a_kill_costs_the_rank(void **state)
{
    (void)state;
    for (enum departure departure = 0; departure < DEPARTURES; departure++) {
        struct plain plain = player_start(LIST("--level", "expert"));

        pty_send(plain.pty, "flff");
        plain_wait(&plain, "F?..");
        if (departure == LEAVE_BY_KILL)
            waiting_expect_saved(plain.pty, SLOT, "column = 2");
        waiting_leave(plain.pty, departure);

        plain = resume("F?..");
        assert_int_equal(pty_find(plain.pty, "Unranked: resumed after a crash", NULL),
                         departure == LEAVE_BY_KILL);
        pty_send(plain.pty, "f");
        plain_wait(&plain, "F...");
        pty_send(plain.pty, "n");
        plain_wait_covered(&plain, 30, 16);
        waiting_leave(plain.pty, LEAVE_BY_QUIT);
        waiting_expect_files("");
    }
}

static void a_board_from_a_file_is_played_to_its_end(void **state)
{
    (void)state;
    waiting_leave(start_easy_game().pty, LEAVE_BY_HANG_UP);
    assert_false(home_has(CAREER_FILE));
    home_write("board.mine", "gone\n");

    const struct plain plain = resume(EASY_START);
    pty_wait_text(plain.pty, "Unranked: board from a file");
    pty_send(plain.pty, "ujjj ");
    pty_wait_text(plain.pty, "You win");
    waiting_leave(plain.pty, LEAVE_BY_KILL);
    expect_fresh_start();
    waiting_expect_files("");
}

static void the_sample_keeps_its_time_and_a_kill_is_noticed_at_once(void **state)
{
    (void)state;
    waiting_plant("waiting-mines-v1.game", SLOT);

    struct pty *pty = player_start(NULL).pty;
    pty_wait_text(pty, "Paused");
    waiting_expect_saved(pty, SLOT, "421000");
    waiting_leave(pty, LEAVE_BY_KILL);
    pty = player_start(NULL).pty;
    pty_send(pty, "p");
    pty_wait_text(pty, "Unranked: resumed after a crash");
}

static void a_kill_cannot_take_back_a_loss(void **state)
{
    (void)state;
    const struct plain plain = start_easy_game();

    waiting_expect_saved(plain.pty, SLOT, "closed = false");
    plain_click(&plain, EVENT_BUTTON_RIGHT, 5, 5);
    plain_click(&plain, EVENT_BUTTON_LEFT, 0, 0);
    pty_wait_text(plain.pty, "Game over");
    pty_signal(plain.pty, SIGKILL);
    pty_wait_exit(plain.pty);
    expect_fresh_start();
    waiting_expect_files("");
}

static void an_undone_loss_waits_again_and_is_counted_once(void **state)
{
    (void)state;
    const struct plain plain = start_easy_game();

    plain_click(&plain, EVENT_BUTTON_LEFT, 0, 0);
    pty_wait_text(plain.pty, "Game over");
    pty_send(plain.pty, "u");
    waiting_leave(plain.pty, LEAVE_BY_QUIT);

    const char *history = home_read(CAREER_FILE);
    const struct plain again = resume(EASY_START);
    assert_contains(history, "lost");
    plain_click(&again, EVENT_BUTTON_LEFT, 0, 0);
    pty_wait_text(again.pty, "Game over");
    waiting_leave(again.pty, LEAVE_BY_QUIT);
    assert_string_equal(home_read(CAREER_FILE), history);
}

static void two_terminals_keep_their_games_apart(void **state)
{
    (void)state;
    struct pty *first = start_easy_game().pty;

    waiting_expect_saved(first, SLOT, "closed = false");

    struct plain second = player_start(NULL);
    plain_wait_covered(&second, 9, 9);
    pty_send(second.pty, "flf");
    waiting_leave(second.pty, LEAVE_BY_QUIT);
    waiting_leave(first, LEAVE_BY_QUIT);
    waiting_expect_files("mines-1.game mines-2.game ");

    struct plain fresh = player_start(LIST("--new"));
    plain_wait_covered(&fresh, 9, 9);
    resume(EASY_START);
    resume("FF.......\n");
    expect_fresh_start();
}

static void a_game_that_loses_its_slot_reaches_the_history(void **state)
{
    (void)state;
    for (int number = 1; number <= SAVE_SLOTS_MAX; number++) {
        char name[32];

        snprintf(name, sizeof name, "mines-%d.game", number);
        waiting_plant("waiting-mines-v1.game", name);
    }

    struct pty *pty = player_start(LIST("--new")).pty;
    pty_send(pty, "flf");
    waiting_leave(pty, LEAVE_BY_QUIT);
    assert_contains(home_read(CAREER_FILE), " 421000 ");
    assert_string_equal(strstr(home_read(CAREER_FILE), "abandoned"), "abandoned\n");
    resume("FF.......\n");
}

static void help_with_the_daily_board_is_remembered(void **state)
{
    (void)state;
    struct pty *pty = player_start(LIST("--daily")).pty;

    pty_send(pty, " u");
    waiting_leave(pty, LEAVE_BY_QUIT);
    pty = player_start(NULL).pty;
    pty_send(pty, "pn");
    waiting_leave(pty, LEAVE_BY_QUIT);
    assert_contains(home_read(CAREER_FILE), "daily helped unranked abandoned");
}

static void suspending_saves_first(void **state)
{
    (void)state;
    struct pty *pty = start_easy_game().pty;

    pty_signal(pty, SIGTSTP);
    pty_wait_stopped(pty);
    assert_true(home_has(WAITING_FOLDER SLOT));
    pty_foreground(pty);
    pty_wait_text(pty, "Paused");
    pty_send(pty, "pjf");
    waiting_expect_saved(pty, SLOT, "row = 3");
}

static void an_untouched_game_leaves_nothing(void **state)
{
    (void)state;
    struct pty *pty = player_start(NULL).pty;

    pty_send(pty, "jlcpp");
    waiting_leave(pty, LEAVE_BY_QUIT);
    assert_false(home_has(".local/state"));
}

static void a_damaged_game_is_set_aside(void **state)
{
    (void)state;
    home_write(WAITING_FOLDER SLOT, "scribble\n");

    struct pty *pty = player_start(NULL).pty;
    pty_wait_text(pty, "A damaged game was set aside");
    waiting_leave(pty, LEAVE_BY_QUIT);
    waiting_expect_files("mines-1.damaged-1 ");
}

static void a_failure_is_told_once_and_again_on_leaving(void **state)
{
    (void)state;
    home_write(".local/state", "not a folder\n");

    const struct plain plain = start_easy_game();
    pty_wait_text(plain.pty, "The game was not saved");
    plain_click(&plain, EVENT_BUTTON_RIGHT, 5, 5);
    pty_wait_gone(plain.pty, "not saved");
    pty_signal(plain.pty, SIGTSTP);
    pty_wait_stopped(plain.pty);
    pty_foreground(plain.pty);
    pty_wait_text(plain.pty, "Paused");
    assert_false(pty_find(plain.pty, "not saved", NULL));
    waiting_leave(plain.pty, LEAVE_BY_TERM);
    assert_false(pty_mode(plain.pty, PTY_MODE_ALTERNATE));
    assert_contains(pty_screen(plain.pty), "sweepstone: The game was not saved");
}

static void a_settings_mistake_hides_no_word_of_a_damaged_game(void **state)
{
    (void)state;
    home_write(WAITING_FOLDER SLOT, "rubbish\n");
    home_write(".config/sweepstone/sweepstone.conf", "bogus = 1\n");

    struct pty *pty = pty_start((struct pty_options){ .width = 120 });
    pty_wait_text(pty, "mines-1.damaged-1");
    pty_wait_text(pty, "bogus");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(only_a_kill_costs_the_rank),
        pty_test(a_board_from_a_file_is_played_to_its_end),
        pty_test(the_sample_keeps_its_time_and_a_kill_is_noticed_at_once),
        pty_test(a_kill_cannot_take_back_a_loss),
        pty_test(an_undone_loss_waits_again_and_is_counted_once),
        pty_test(two_terminals_keep_their_games_apart),
        pty_test(a_game_that_loses_its_slot_reaches_the_history),
        pty_test(help_with_the_daily_board_is_remembered),
        pty_test(suspending_saves_first),
        pty_test(an_untouched_game_leaves_nothing),
        pty_test(a_damaged_game_is_set_aside),
        pty_test(a_failure_is_told_once_and_again_on_leaving),
        pty_test(a_settings_mistake_hides_no_word_of_a_damaged_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
