/* Games reach the archive however they end, and are opened from its list. */
#include <stdio.h>
#include <string.h>

#include "base/message.h"
#include "gomoku/format/archive.h"
#include "store/save_slot.h"
#include "store/shelf.h"
#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/pty/seat.h"
#include "support/test.h"
#include "tui/input/key.h"

#define FOLDER ".local/share/sweepstone/" GOMOKU_ARCHIVE_FOLDER

static void expect_games(struct pty *pty, const char *count, const char *moves, const char *result)
{
    pty_key(pty, K_F(4));
    pty_wait_text(pty, count);
    player_wait_row(pty, moves, result);
}

static void a_game_is_kept_once_however_often_it_is_left(void **state)
{
    struct pty *pty = seat_start(LIST("--mode", "two-player"));

    (void)state;
    pty_key(pty, K_F(4));
    pty_wait_text(pty, "No games yet");
    pty_send(pty, "\r");
    player_escape(pty, "No games yet");

    seat_play(pty, "a1 a2 b1");
    pty_send(pty, "n");
    expect_games(pty, "Game 1 of 1", " 3 ", "Unfinished");
    player_escape(pty, "Unfinished");

    pty_send(pty, "u");
    seat_play(pty, "b2 c1");
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);

    pty = seat_start(NULL);
    expect_games(pty, "Game 1 of 1", " 5 ", "Unfinished");
    player_escape(pty, "Unfinished");
    seat_play(pty, "c2 d1 d2 e1");
    player_wait_unasked(pty, "Next game");
    pty_send(pty, "\r");
    pty_wait_gone(pty, "Next game");
    expect_games(pty, "Game 1 of 1", " 9 ", "Black wins");
    player_squeeze(pty);
    pty_send(pty, "\r");
    pty_wait_text(pty, " of 9");
}

static void a_game_of_the_archive_opens_on_the_study_board(void **state)
{
    struct pty *pty = seat_start(LIST("--mode", "two-player"));

    (void)state;
    seat_play(pty, "j10 k11 l10");
    pty_send(pty, "n");
    pty_key(pty, K_F(3));
    pty_wait_text(pty, "Move 0 of 0");
    expect_games(pty, "Game 1 of 1", " 3 ", "Unfinished");
    pty_send(pty, "\r");
    pty_wait_text(pty, "3 l10");
    pty_key(pty, K_HOME);
    pty_send(pty, "l");
    pty_wait_text(pty, "Move 1 of 3");
}

static void a_game_that_loses_its_waiting_slot_is_archived(void **state)
{
    char name[32];

    (void)state;
    for (int slot = 1; slot <= SAVE_SLOTS_MAX; slot++) {
        snprintf(name, sizeof name, "gomoku-%d.game", slot);
        waiting_plant("waiting-gomoku-v1.game", name);
    }

    struct pty *pty = seat_start(LIST("--mode", "two-player"));

    seat_play(pty, "a1");
    pty_wait_text(pty, "The oldest waiting game");
    expect_games(pty, "Game 1 of 1", "Computer", "Unfinished");
}

static void a_long_archive_is_read_as_it_comes_into_view(void **state)
{
    const char *game = home_read(seat_write_game("computer", 3, "j10 k10") + strlen(home_path("")));
    char name[128];

    (void)state;
    for (int i = 0; i < 500; i++) {
        snprintf(name, sizeof name, FOLDER "/%s-000000-%016x.gomoku", shelf_stamp(i).text, i);
        home_write(name, i == 0 ? "damaged" : game);
    }

    struct pty *pty = seat_start(LIST("--mode", "two-player"));

    expect_games(pty, "Game 1 of 500", "Computer 3", "Unfinished");
    pty_key(pty, K_END);
    pty_wait_text(pty, "Unreadable");
    pty_send(pty, "\r");
    pty_wait_text(pty, ".gomoku:");
}

static void a_guest_has_an_archive_of_their_own(void **state)
{
    struct message tables;

    (void)state;
    message_set(&tables, "SWEEPSTONE_TABLES=%s", home_path("tables"));

    struct pty *pty = pty_start(
        (struct pty_options){ .args = LIST("guest", "--user", "ann"), .env = LIST(tables.text) });

    pty_click_text(pty, "Five in a row");
    pty_click_text(pty, "Two players");
    pty_send(pty, " l n");
    expect_games(pty, "Game 1 of 1", " 2 ", "Unfinished");
    assert_true(home_has(".local/share/sweepstone/guests/users/ann/" FOLDER));
    assert_false(home_has(FOLDER));
    pty_send(pty, "\r");
    pty_wait_text(pty, " of 2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_game_is_kept_once_however_often_it_is_left),
        pty_test(a_game_of_the_archive_opens_on_the_study_board),
        pty_test(a_game_that_loses_its_waiting_slot_is_archived),
        pty_test(a_long_archive_is_read_as_it_comes_into_view),
        pty_test(a_guest_has_an_archive_of_their_own),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
