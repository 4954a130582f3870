/* The player hears of every file that a full disk has kept from being stored. */
#include <sys/resource.h>
#include <unistd.h>

#include "support/fixture/career.h"
#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/pty/run.h"
#include "support/pty/seat.h"
#include "support/test.h"

#define RECORDS ".config/sweepstone/records.conf"
#define REFUSED "cannot be written"

enum { WIDE = 200, MESSAGE_ROOM = 400 };

/* A game started in between inherits the limit, which fails its writes as a full disk does. */
static rlim_t limit_files(rlim_t bytes)
{
    struct rlimit limit;

    assert_int_equal(getrlimit(RLIMIT_FSIZE, &limit), 0);

    const rlim_t before = limit.rlim_cur;
    limit.rlim_cur = bytes;
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    return before;
}

static struct pty *start_full(const char *const *args)
{
    const rlim_t usual = limit_files(0);
    struct pty *pty = pty_start((struct pty_options){ .args = args, .width = WIDE });

    limit_files(usual);
    pty_wait_text(pty, "Help");
    return pty;
}

/* Waits for the exit, and returns what was written after the screen had been given back. */
static const char *exit_messages(struct pty *pty)
{
    assert_int_equal(pty_wait_exit(pty), 0);

    const char *words = strstr(buffer_text(pty_output(pty)), "\033[?1049l");
    assert_non_null(words);
    return words;
}

static const char *tiny_board(void)
{
    return home_write("board.mine", "3x3x2\nHHH\nHHH\nMHM\n");
}

static void a_setting_and_a_waiting_game(void **state)
{
    (void)state;
    struct pty *pty = start_full(LIST(PLAIN_ARGS));

    player_choose(pty, "Game > Level", "Expert");
    player_wait_row(pty, "sweepstone.conf", REFUSED);
    pty_send(pty, " ");
    player_wait_row(pty, "The game was not saved", REFUSED);
    pty_send(pty, "q");
    assert_contains(exit_messages(pty), "The game was not saved");
}

static void resuming_without_saving_wins_no_time_back(void **state)
{
    (void)state;
    waiting_plant("waiting-mines-v1.game", "mines-1.game");

    struct pty *pty = start_full(LIST(PLAIN_ARGS));
    pty_send(pty, "pq");
    assert_contains(exit_messages(pty), "The game was not saved");
    pty = player_start(NULL).pty;
    pty_send(pty, "p");
    pty_wait_text(pty, "Unranked: resumed after a crash");
}

/* The message is in a panel, and may wrap anywhere. */
static void expect_refusal(struct pty *pty)
{
    pty_wait_text(pty, "OK");
    pty_wait_text(pty, "large");
    assert_false(pty_find(pty, "Saved as", NULL));
}

static void saved_and_exported_games(void **state)
{
    (void)state;
    struct pty *pty = start_full(LIST("gomoku", "--mode", "two-player"));

    pty_send(pty, " Sone.gomoku\r");
    expect_refusal(pty);
    assert_false(home_has(CAREER_DATA "gomoku/one.gomoku"));

    pty = start_full(LIST("--board", tiny_board()));
    pty_send(pty, " Sone.sweep\r");
    expect_refusal(pty);
    assert_false(home_has(CAREER_DATA "mines/one.sweep"));
}

static void a_game_that_ends_just_before_quitting(void **state)
{
    (void)state;
    struct pty *pty = start_full(LIST("--board", tiny_board()));

    pty_send(pty, " jj q");
    assert_contains(exit_messages(pty), "The game is not in the history");
}

static void a_replay_that_fails_just_before_quitting(void **state)
{
    (void)state;
    home_write(CAREER_DATA "replays", "in the way");

    struct pty *pty = player_start(LIST("--board", tiny_board())).pty;
    pty_send(pty, " jjl q");
    assert_contains(exit_messages(pty), "The replay was not kept");
}

static struct pty *win_with_records_blocked(void)
{
    home_write(RECORDS "/in-the-way", "");

    struct plain plain = player_start(LIST("--set", "name=Ada", "--set", "first-click=opening"));
    player_win(&plain);
    player_wait_row(plain.pty, "Name", "Ada");
    return plain.pty;
}

static void unblock_records(void)
{
    assert_int_equal(unlink(home_path(RECORDS "/in-the-way")), 0);
    assert_int_equal(rmdir(home_path(RECORDS)), 0);
}

static void a_win_that_is_stored_by_quitting(void **state)
{
    (void)state;
    struct pty *pty = win_with_records_blocked();

    pty_send(pty, "\tq");
    assert_contains(exit_messages(pty), "records.conf: " REFUSED);
}

static void a_win_is_tried_again_at_the_end(void **state)
{
    (void)state;
    struct pty *pty = win_with_records_blocked();

    pty_send(pty, "\r");
    player_wait_row(pty, ">  1", "Ada");
    unblock_records();
    pty_send(pty, "q");
    assert_null(strstr(exit_messages(pty), REFUSED));
    assert_true(home_has(RECORDS));
    assert_contains(home_read(RECORDS), "'Ada'");
}

static void a_gomoku_result_is_tried_again_at_the_end(void **state)
{
    (void)state;
    home_write(RECORDS "/in-the-way", "");

    struct pty *pty =
        seat_start(LIST(seat_write_game("computer", 2, "a1 j10 c1 k10 e1 l10 g1 m10")));
    seat_click(pty, EVENT_BUTTON_LEFT, "a19");
    pty_wait_text(pty, "White wins");
    unblock_records();
    pty_send(pty, "q");
    assert_null(strstr(exit_messages(pty), REFUSED));
    assert_true(home_has(RECORDS));
    assert_contains(home_read(RECORDS), "gomoku-tally = {2, 0, 1, 0}");
}

static void convert_fails_and_keeps_the_old_file(void **state)
{
    (void)state;
    const char *out = home_write("out.rawvf", "precious\n");
    const rlim_t usual = limit_files(MESSAGE_ROOM);
    const struct run run = run_game("convert", "tests/samples/game-v1.sweep", out);

    limit_files(usual);
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "out.rawvf: " REFUSED);
    assert_string_equal(home_read("out.rawvf"), "precious\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_setting_and_a_waiting_game),
        pty_test(resuming_without_saving_wins_no_time_back),
        pty_test(saved_and_exported_games),
        pty_test(a_game_that_ends_just_before_quitting),
        pty_test(a_replay_that_fails_just_before_quitting),
        pty_test(a_win_that_is_stored_by_quitting),
        pty_test(a_win_is_tried_again_at_the_end),
        pty_test(a_gomoku_result_is_tried_again_at_the_end),
        pty_test(convert_fails_and_keeps_the_old_file),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
