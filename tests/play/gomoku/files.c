/* Saving and opening games of Gomoku. */
#include "support/fixture/home.h"
#include "support/pty/run.h"
#include "support/pty/seat.h"
#include "support/test.h"

#define SAVED ".local/share/sweepstone/gomoku/one.gomoku"

static void choose_file(struct pty *pty, const char *item, const char *name)
{
    player_choose(pty, "File", item);
    pty_send(pty, name);
    pty_send(pty, "\r");
}

static void a_saved_game_opens_with_its_moves(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST("--mode", "two-player", "--size", "15"));

    seat_play(pty, "c3 e5 o15");
    choose_file(pty, "Save", "one.gomoku");
    pty_wait_text(pty, "Saved as");
    pty_send(pty, "r");
    choose_file(pty, "Open", "one.gomoku");
    seat_expect(pty, "c3 o15", "e5");

    pty = seat_start(LIST(home_path(SAVED)));
    player_wait_row(pty, "Two players", "15x15");
    pty_send(pty, "u");
    seat_expect(pty, "c3", "e5");
}

static void save_asks_before_it_replaces(void **state)
{
    (void)state;
    home_write(SAVED, "precious\n");

    struct pty *pty = seat_start(LIST("--mode", "two-player"));
    seat_play(pty, "c3");
    choose_file(pty, "Save", "one.gomoku");
    pty_wait_text(pty, "Replace it?");
    player_squeeze(pty);
    pty_send(pty, "n");
    pty_wait_gone(pty, "Replace it?");
    assert_string_equal(home_read(SAVED), "precious\n");
    pty_send(pty, "\r");
    pty_click_text(pty, "Yes, replace");
    pty_wait_text(pty, "Saved as");
    assert_contains(home_read(SAVED), "move = {black, c3,");
}

static void an_illegal_move_is_refused_by_its_line(void **state)
{
    (void)state;
    const char *path = seat_write_game("two-player", 2, "j10 j10");
    struct pty *pty = seat_start(LIST("--mode", "two-player"));

    seat_play(pty, "c3 e5");
    choose_file(pty, "Open", "~/game.gomoku");
    pty_wait_text(pty, ":13:");
    player_squeeze(pty);
    player_escape(pty, ":13:");
    player_escape(pty, "Open game");
    seat_expect(pty, "c3", "e5");

    const struct run run = run_game("gomoku", path);
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "game.gomoku:13: ");
}

static void an_ending_waits_for_the_dialog_to_close(void **state)
{
    (void)state;
    struct pty *pty = seat_resume("computer", 1, "a1 c3 a19 d3 s1 e3 s19 f3");

    pty_send(pty, " S");
    pty_wait_text(pty, "White wins");
    seat_wait_records(pty, "1 lost");
    pty_send(pty, "one.gomoku\r");
    pty_wait_text(pty, "Saved as");
    pty_wait_text(pty, "Next game");
    assert_true(home_has(SAVED));
}

static void a_board_too_tall_scrolls_to_the_moves(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST(
        home_write("tall.psq",
                   "Piskvorky 20x20, 0:0, 0\n3,20\n3,1\n4,20\n4,1\n5,20\n5,1\n6,20\n6,1\n7,20\n")));

    pty_wait_text(pty, "X X X X X");
    pty_send(pty, "u");
    pty_wait_text(pty, "O O O O<");
    pty_send(pty, "Rh");
    pty_wait_text(pty, "X X X X<");
}

static void save_offers_a_name_in_every_folder(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST("--mode", "two-player"));

    choose_file(pty, "Save", "~");
    pty_wait_gone(pty, "/sweepstone/gomoku/");
    pty_send(pty, "\r");
    player_wait_row(pty, "Saved as ~/2", ".gomoku");
}

static void replay_gives_the_line_and_the_cause_of_damage(void **state)
{
    (void)state;
    const char *path = seat_write_game("two-player", 2, "j10 j10");

    assert_contains(run_game("replay", path).err, "game.gomoku:13: j10 already holds a stone");
    path = home_write("no-extension", home_read("game.gomoku"));
    assert_contains(run_game("replay", path).err, "no-extension:13: j10 already holds a stone");
    path = home_write("game.psq", "Piskvorky 15x15, 0:0, 0\n1,1\n1,1\n");
    assert_contains(run_game("replay", path).err, "game.psq:3: 1,1 already holds a stone");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_saved_game_opens_with_its_moves),
        pty_test(save_asks_before_it_replaces),
        pty_test(an_illegal_move_is_refused_by_its_line),
        pty_test(replay_gives_the_line_and_the_cause_of_damage),
        pty_test(an_ending_waits_for_the_dialog_to_close),
        pty_test(a_board_too_tall_scrolls_to_the_moves),
        pty_test(save_offers_a_name_in_every_folder),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
