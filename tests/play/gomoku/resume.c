/* Games of Gomoku that wait, and come back. */
#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/pty/seat.h"
#include "support/test.h"
#include "tui/input/key.h"

#define SLOT "gomoku-1.game"

static void every_mode_survives_every_departure(void **state)
{
    static const char *const modes[] = { "two-player", "computer", "handicap", "setup" };

    (void)state;
    for (int i = 0; i < COUNT_OF(modes) * DEPARTURES; i++) {
        const enum departure departure = (enum departure)(i % DEPARTURES);
        const char *mode = modes[i / DEPARTURES];
        struct pty *pty = seat_start(LIST("--mode", mode, "--size", "15", "--strength", "1"));

        seat_play(pty, "c3");

        const struct gomoku_board before = seat_board(pty);
        if (departure == LEAVE_BY_KILL)
            waiting_expect_saved(pty, SLOT, "black, c3");
        waiting_leave(pty, departure);

        pty = seat_start(NULL);
        seat_wait_reply(pty);

        const struct gomoku_board after = seat_board(pty);
        assert_int_equal(after.size, 15);
        assert_int_equal(gomoku_board_count(&after, STONE_WHITE),
                         gomoku_board_count(&before, STONE_WHITE));
        assert_int_equal(seat_cell(pty, "c3").code, 'X');
        assert_int_equal(pty_find(pty, "Setting up", NULL), strcmp(mode, "setup") == 0);
        assert_int_equal(pty_find(pty, "Unranked", NULL),
                         departure == LEAVE_BY_KILL && strcmp(mode, "computer") == 0);

        pty_key(pty, K_BACKSPACE);
        pty_wait_text(pty, "Choose a mode");
        pty_send(pty, "n");
        waiting_leave(pty, LEAVE_BY_QUIT);
        waiting_expect_files("");
    }
}

static void a_crash_is_remembered_through_a_quit(void **state)
{
    (void)state;
    waiting_plant("waiting-gomoku-v1.game", SLOT);

    struct pty *pty = seat_start(NULL);
    seat_expect(pty, "j10", "k11");
    assert_false(pty_find(pty, "Unranked", NULL));
    waiting_leave(pty, LEAVE_BY_KILL);
    waiting_leave(seat_start(NULL), LEAVE_BY_QUIT);
    pty_wait_text(seat_start(NULL), "Unranked: resumed after a crash");
}

static void a_game_from_a_file_waits_once_it_is_played(void **state)
{
    (void)state;
    const char *path = seat_write_game("computer", 1, "j10 k11");

    waiting_leave(seat_start(LIST(path)), LEAVE_BY_QUIT);
    assert_false(home_has(WAITING_FOLDER));

    struct pty *pty = seat_start(LIST(path));
    seat_play(pty, "c3");
    waiting_leave(pty, LEAVE_BY_QUIT);
    pty = seat_start(NULL);
    pty_wait_text(pty, "Unranked: game from a file");
    assert_int_equal(seat_count(pty, STONE_BLACK), 2);
}

static void a_result_taken_back_is_counted_once(void **state)
{
    (void)state;
    waiting_plant("waiting-gomoku-v1.game", SLOT);

    struct pty *pty = seat_start(NULL);
    seat_resign(pty);
    pty_wait_text(pty, "White wins");
    assert_false(home_has(WAITING_FOLDER SLOT));
    seat_wait_records(pty, "1 lost");

    const char *records = home_read(".config/sweepstone/records.conf");
    pty_send(pty, "u");
    waiting_leave(pty, LEAVE_BY_QUIT);
    pty = seat_start(NULL);
    pty_wait_text(pty, "Unranked: helped");
    seat_resign(pty);
    pty_wait_text(pty, "White wins");
    waiting_leave(pty, LEAVE_BY_QUIT);
    assert_string_equal(home_read(".config/sweepstone/records.conf"), records);
}

static void switching_resumes_the_other_game_and_keeps_both(void **state)
{
    (void)state;
    waiting_plant("waiting-gomoku-v1.game", SLOT);

    struct pty *pty = player_start(LIST("--new")).pty;
    pty_send(pty, "f");
    player_choose(pty, "Game", "Gomoku");
    seat_expect(pty, "j10", "k11");
    waiting_expect_saved(pty, "mines-1.game", "closed = false");
    waiting_leave(pty, LEAVE_BY_TERM);

    pty = seat_start(LIST("--new"));
    seat_expect(pty, "", "");
    player_choose(pty, "Game", "Minesweeper");
    pty_wait_text(pty, "Paused");
    waiting_leave(pty, LEAVE_BY_QUIT);
    waiting_expect_files(SLOT " mines-1.game ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(every_mode_survives_every_departure),
        pty_test(a_crash_is_remembered_through_a_quit),
        pty_test(a_game_from_a_file_waits_once_it_is_played),
        pty_test(a_result_taken_back_is_counted_once),
        pty_test(switching_resumes_the_other_game_and_keeps_both),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
