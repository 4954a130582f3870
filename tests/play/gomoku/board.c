/* Two players at the Gomoku board: stones, marks, buttons, menus and the shell round them. */
#include "support/pty/seat.h"
#include "support/test.h"
#include "tui/input/key.h"

#define TWO_PLAYERS LIST("--mode", "two-player")

static void the_whole_board_and_its_buttons_fit(void **state)
{
    (void)state;
    struct pty *pty = seat_start(TWO_PLAYERS);

    assert_int_equal(seat_board(pty).size, 19);
    assert_int_equal(seat_cell(pty, "a1").code, '.');
    assert_int_equal(seat_cell(pty, "s19").code, '.');
    assert_int_equal(seat_cell(pty, "d4").code, '+');
    player_wait_row(pty, "10", "+ . . . . . + . . . . . +");
    for (const char *const *button = LIST("Undo", "Restart", "Leaderboard", "About", "Back");
         *button; button++)
        assert_true(player_find(pty, *button).x > seat_place(pty, "s1").x);
    assert_int_equal(seat_board(seat_start(LIST("--size", "15"))).size, 15);
}

static void clicks_place_stones_on_empty_points_only(void **state)
{
    (void)state;
    struct pty *pty = seat_start(NULL);

    pty_click_text(pty, "Two players");
    pty_wait_text(pty, "Black to move");
    seat_play(pty, "a1 a1");

    const struct pty_point corner = seat_place(pty, "a19");
    pty_click(pty, EVENT_BUTTON_LEFT, corner.x - 2, corner.y);
    pty_click(pty, EVENT_BUTTON_LEFT, corner.x, corner.y - 1);
    seat_expect(pty, "a1", "");
    pty_wait_text(pty, "White to move");
    seat_play(pty, "s19");
    seat_expect(pty, "a1", "s19");
}

static void keys_place_undo_and_redo(void **state)
{
    (void)state;
    struct pty *pty = seat_start(TWO_PLAYERS);

    pty_send(pty, " l\rk ");
    seat_expect(pty, "j10 k11", "k10");
    pty_send(pty, "u");
    seat_expect(pty, "j10", "k10");
    pty_send(pty, "U");
    seat_expect(pty, "j10 k11", "k10");
    pty_send(pty, "r");
    seat_expect(pty, "", "");
}

static void the_last_move_is_marked(void **state)
{
    (void)state;
    struct pty *pty = seat_start(TWO_PLAYERS);

    seat_play(pty, "c3 e5");

    const struct pty_point earlier = seat_place(pty, "c3"), last = seat_place(pty, "e5");
    assert_int_equal(pty_cell(pty, earlier.x + 1, earlier.y).code, ' ');
    assert_int_not_equal(pty_cell(pty, last.x + 1, last.y).code, ' ');
}

static void a_five_is_marked_and_left_in_view(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST("--mode", "two-player", "--mono"));

    seat_play(pty, "a1 a19 h10 c19 i10 e19 j10 g19 k10 i19 l10");
    pty_wait_text(pty, "Black wins");
    pty_wait_text(pty, "Next game");
    for (const char *const *point = LIST("h10", "i10", "j10", "k10", "l10"); *point; point++) {
        assert_int_equal(seat_cell(pty, *point).code, 'X');
        assert_true(seat_cell(pty, *point).reverse);
    }
    assert_false(seat_cell(pty, "a1").reverse);
    player_squeeze(pty);
    player_wait_unasked(pty, "Next game");
    pty_click_text(pty, "Next game");
    seat_expect(pty, "", "");
}

static void the_buttons_work(void **state)
{
    (void)state;
    struct pty *pty = seat_start(TWO_PLAYERS);

    seat_play(pty, "c3 e5");
    pty_click_text(pty, "Undo");
    seat_expect(pty, "c3", "");
    player_choose(pty, "Coach", "Redo");
    seat_expect(pty, "c3", "e5");
    pty_click_text(pty, "Restart");
    seat_expect(pty, "", "");
    pty_click_text(pty, "Leaderboard");
    player_escape(pty, "0 won, 0 lost");
    pty_click_text(pty, "About");
    player_escape(pty, "OK");
    pty_click_text(pty, "Back");
    pty_wait_text(pty, "Handicap challenge");
    player_choose(pty, "Game", "Exit");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static void the_side_to_move_resigns(void **state)
{
    (void)state;
    struct pty *pty = seat_start(TWO_PLAYERS);

    seat_play(pty, "c3");
    seat_resign(pty);
    pty_wait_text(pty, "White resigned");
    pty_wait_text(pty, "Black wins");
}

static void the_second_player_is_asked_about_a_draw(void **state)
{
    (void)state;
    struct pty *pty = seat_start(TWO_PLAYERS);

    player_choose(pty, "Game", "Offer draw");
    pty_wait_text(pty, "Black offers a draw");
    player_squeeze(pty);
    pty_click_text(pty, "No, play on");
    seat_play(pty, "c3");
    pty_wait_text(pty, "White to move");
    player_choose(pty, "Game", "Offer draw");
    pty_click_text(pty, "Yes, accept");
    pty_wait_text(pty, "Both sides agreed");
    pty_wait_text(pty, "Draw");
}

static void each_game_waits_for_the_other(void **state)
{
    (void)state;
    struct plain mines = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });
    struct pty *pty = mines.pty;

    plain_click(&mines, EVENT_BUTTON_LEFT, 1, 1);
    plain_wait(&mines, ".........\n.1.......\n");
    player_choose(pty, "Game", "Gomoku");
    pty_click_text(pty, "Two players");
    seat_play(pty, "c3 e5");
    player_choose(pty, "Game", "Minesweeper");
    pty_wait_text(pty, "Paused");
    pty_send(pty, "p");
    plain_wait(&mines, ".........\n.1.......\n");
    player_choose(pty, "Game", "Gomoku");
    seat_expect(pty, "c3", "e5");
}

static void everything_survives_a_tiny_terminal(void **state)
{
    (void)state;
    static const struct {
        const char *menu, *item, *text;
    } dialogs[] = {
        { "File", "Save", "Save game" },         { "File", "Open", "Open game" },
        { "Coach", "Endgames", "to win in" },    { "Game", "Leaderboard", "0 won" },
        { "Game", "Options", "Think time" },     { "Help", "About", "OK" },
        { "Help", "View help", "How to start" },
    };
    struct pty *pty = seat_start(NULL);

    player_squeeze(pty);
    pty_click_text(pty, "Two players");
    seat_play(pty, "a1 s19");
    player_squeeze(pty);
    for (int i = 0; i < COUNT_OF(dialogs); i++) {
        player_choose(pty, dialogs[i].menu, dialogs[i].item);
        player_squeeze(pty);
        player_escape(pty, dialogs[i].text);
    }
    seat_expect(pty, "a1", "s19");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(the_whole_board_and_its_buttons_fit),
        pty_test(clicks_place_stones_on_empty_points_only),
        pty_test(keys_place_undo_and_redo),
        pty_test(the_last_move_is_marked),
        pty_test(a_five_is_marked_and_left_in_view),
        pty_test(the_buttons_work),
        pty_test(the_side_to_move_resigns),
        pty_test(the_second_player_is_asked_about_a_draw),
        pty_test(each_game_waits_for_the_other),
        pty_test(everything_survives_a_tiny_terminal),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
