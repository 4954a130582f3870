/* Games entering the history, and the panel that shows them. */
#include <stdio.h>
#include <time.h>

#include "mines/generate.h"
#include "store/file/folder.h"
#include "support/fixture/career.h"
#include "support/fixture/home.h"
#include "support/pty/player.h"
#include "support/test.h"
#include "tui/input/key.h"

#define VIEWER "play on"

static struct plain start_easy(void)
{
    return plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });
}

static void win_easy(struct plain *plain)
{
    plain_click(plain, EVENT_BUTTON_LEFT, 4, 4);
    pty_wait_text(plain->pty, "You win");
}

static void lose_easy(struct plain *plain)
{
    plain_click(plain, EVENT_BUTTON_LEFT, 1, 1);
    plain_click(plain, EVENT_BUTTON_LEFT, 0, 0);
    pty_wait_text(plain->pty, "Game over");
}

static void quit(struct pty *pty)
{
    pty_send(pty, "q");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static struct pty *open_page(struct pty *pty, const char *page)
{
    player_choose(pty, "Game", "Statistics");
    pty_click_text(pty, page);
    player_settle(pty);
    return pty;
}

/* The row of figures, with one space between them, must hold `expected`. */
static void assert_figures(struct pty *pty, const char *expected)
{
    const struct pty_point at = player_find(pty, "Games");
    struct buffer row = { 0 };

    for (int x = at.x - 1; pty_cell(pty, x, at.y + 1).code != '|'; x++) {
        const char c = (char)pty_cell(pty, x, at.y + 1).code;

        if (c != ' ' || (row.length && row.data[row.length - 1] != ' '))
            buffer_add_char(&row, c);
    }
    assert_contains(buffer_text(&row), expected);
    buffer_free(&row);
}

static void assert_results(const char *expected)
{
    struct buffer results = { 0 };

    for (const char *at = home_read(CAREER_FILE); at && (at = strstr(at, "ranked ")); at++)
        buffer_add_char(&results, at[strlen("ranked ")]);
    assert_string_equal(buffer_text(&results), expected);
    buffer_free(&results);
}

static void games_on_a_known_board_are_listed_but_earn_nothing(void **state)
{
    (void)state;
    struct plain plain = start_easy();

    pty_send(plain.pty, "r");
    lose_easy(&plain);
    pty_send(plain.pty, "r");
    plain_click(&plain, EVENT_BUTTON_LEFT, 1, 1);
    for (int i = 0; i < 2; i++) {
        pty_send(plain.pty, "r");
        plain_wait_covered(&plain, 9, 9);
        win_easy(&plain);
    }
    open_page(plain.pty, "Past games");
    assert_figures(plain.pty, " 0 0 - - ");
    pty_wait_text(plain.pty, "Won unranked");
    pty_send(plain.pty, "hhhhhh"); /* shows all */
    pty_click_text(plain.pty, "Abandoned");
    pty_click_text(plain.pty, "Watch");
    pty_wait_text(plain.pty, "An abandoned game has no replay");
    pty_click_text(plain.pty, "Lost");
    pty_click_text(plain.pty, "Lost");
    pty_wait_text(plain.pty, VIEWER);
    pty_wait_text(plain.pty, "lost");
    quit(plain.pty);
    assert_results("laww");
}

static void a_loss_stays_a_loss_through_undo_and_resuming(void **state)
{
    (void)state;
    struct plain plain = start_easy();

    lose_easy(&plain);
    pty_send(plain.pty, "u");
    pty_wait_gone(plain.pty, "Game over");
    quit(plain.pty);

    plain.pty = player_start(NULL).pty;
    pty_wait_text(plain.pty, "Paused");
    pty_send(plain.pty, "p");
    plain_wait(&plain, ".........\n.1.......\n");
    win_easy(&plain);
    quit(plain.pty);
    assert_results("l");
}

static void undo_brings_back_a_replaced_game_which_is_counted_once(void **state)
{
    (void)state;
    static const char *const replacements[] = { "n", "r", "nnr", "e", "d", "rc" };
    struct plain plain =
        player_start(LIST("--board", home_write("board.mine", "3x3x2\nHHH\nHHH\nMHM\n"), "--set",
                          "key-expert={e}", "--set", "key-daily={d}"));

    pty_send(plain.pty, " jjf");
    for (int i = 0; i < COUNT_OF(replacements); i++) {
        pty_send(plain.pty, replacements[i]);
        pty_send(plain.pty, "u");
        player_settle(plain.pty);
        pty_wait_text(plain.pty, "3x3, 2 mines");
    }
    pty_send(plain.pty, "l ");
    pty_wait_text(plain.pty, "You win");
    quit(plain.pty);
    assert_results("a");
}

static void a_game_that_is_brought_back_does_not_rank_and_a_move_forgets_it(void **state)
{
    (void)state;
    struct plain plain = player_start(LIST("--level", "expert"));

    pty_send(plain.pty, "flfnu");
    plain_wait(&plain, "FF..");
    pty_wait_text(plain.pty, "Unranked: helped");
    pty_send(plain.pty, "nfuu");
    player_settle(plain.pty);
    plain_wait_covered(&plain, 30, 16);
}

static void a_daily_board_won_twice_is_one_win(void **state)
{
    (void)state;
    struct mines_field field;
    const struct generate_request request = generate_daily(LEVEL_BEGINNER, time(NULL));
    struct plain plain =
        player_start(LIST("--set", "key-daily={d}", "--set", "click-chords=false"));

    plain_wait_covered(&plain, 9, 9);
    assert_true(generate_no_guess(request, NULL, &field));
    for (int round = 0; round < 2; round++) {
        pty_send(plain.pty, "d");
        pty_wait_text(plain.pty, "Start at the marked cell");
        for (int cell = 0; cell < mines_size_cells(field.size); cell++) {
            if (!field.mine[cell])
                plain_click(&plain, EVENT_BUTTON_LEFT, cell % 9, cell / 9);
        }
        pty_wait_text(plain.pty, "You win");
    }
    mines_field_free(&field);
    assert_figures(open_page(plain.pty, "Past games"), "% 1 1 - - ");
}

static void a_game_that_is_left_is_not_counted(void **state)
{
    (void)state;
    struct plain plain = start_easy();

    plain_click(&plain, EVENT_BUTTON_LEFT, 1, 1);
    quit(plain.pty);
    assert_results("");
}

static void play_that_goes_on_from_a_replay_is_not_counted(void **state)
{
    (void)state;
    struct plain plain = start_easy();

    lose_easy(&plain);
    open_page(plain.pty, "Past games");
    pty_click_text(plain.pty, "Watch");
    pty_wait_text(plain.pty, VIEWER);
    pty_key(plain.pty, K_HOME);
    pty_send(plain.pty, "g");
    pty_wait_gone(plain.pty, VIEWER);
    plain_wait_covered(&plain, 9, 9);
    win_easy(&plain);
    quit(plain.pty);
    assert_results("l");
}

static void a_burst_of_games_is_all_written_by_the_exit(void **state)
{
    (void)state;
    struct pty *pty = start_easy().pty;

    pty_send(pty, " r r r r r r r r");
    quit(pty);
    assert_results("llllllll");

    struct folder replays = folder_read(home_path(CAREER_DATA "replays/recent"));
    assert_int_equal(replays.count, 8);
    folder_free(&replays);
}

static void a_top_ten_replay_outlives_the_recent_ones(void **state)
{
    (void)state;
    struct plain plain = player_start(LIST("--set", "first-click=opening"));

    player_win(&plain);
    pty_wait_text(plain.pty, "Name");
    pty_send(plain.pty, "Ada\r");
    player_wait_row(plain.pty, ">  1", "Ada");
    quit(plain.pty);
    assert_int_equal(rename(home_path(CAREER_DATA "replays/recent"), home_path("gone")), 0);

    for (int page = 0; page < 2; page++) {
        struct pty *pty = open_page(player_start(NULL).pty, page ? "Past games" : "Top ten");

        pty_key(pty, K_DOWN);
        pty_key(pty, K_ENTER);
        pty_wait_text(pty, VIEWER);
        player_wait_row(pty, "won", "Ada");
    }
}

static void a_failure_is_told_and_the_game_stored_later(void **state)
{
    (void)state;
    home_write(CAREER_FILE, "sweepstone history 3\n");

    struct plain plain = start_easy();
    lose_easy(&plain);
    pty_wait_text(plain.pty, "not in the history");
    pty_wait_text(plain.pty, "Game over");
    assert_string_equal(home_read(CAREER_FILE), "sweepstone history 3\n");
    home_write(CAREER_FILE, "");
    pty_send(plain.pty, "r");
    plain_wait_covered(&plain, 9, 9);
    win_easy(&plain);
    quit(plain.pty);
    assert_results("lw");
}

static void every_page_works_by_keys_at_every_size(void **state)
{
    (void)state;
    static const char *const pages[] = { "No wins yet", "Sort by", "each ranked win", "to a bar" };

    career_store(30);

    struct pty *pty = player_start(NULL).pty;
    pty_key(pty, K_ALT | 'g');
    pty_send(pty, "s");
    assert_figures(pty, "30 23 76.7% 2 3 13.066 22.751 ");
    pty_key(pty, K_DOWN);
    for (int i = 0; i < COUNT_OF(pages); i++) {
        pty_wait_text(pty, pages[i]);
        player_squeeze(pty);
        pty_key(pty, K_RIGHT);
    }
    pty_resize(pty, 140, 45);
    player_wait_row(pty, "each ranked win", "to a bar");
    pty_key(pty, K_RIGHT);
    pty_key(pty, K_DOWN);
    pty_key(pty, K_END);
    player_wait_row(pty, "30.000", "0.67");
    pty_key(pty, K_ENTER);
    pty_wait_text(pty, "This replay was deleted");
    pty_send(pty, "n");
    pty_wait_text(pty, "No games yet");
}

static void reset_says_what_it_erases(void **state)
{
    (void)state;
    career_store(3);

    struct pty *pty = open_page(player_start(NULL).pty, "Times");
    pty_click_text(pty, "Reset");
    pty_wait_text(pty, "3 past games");
    player_escape(pty, "3 past games");
    assert_results("www");
    pty_send(pty, "ry");
    pty_wait_text(pty, "Win a game");
    assert_figures(pty, "0 0 - 0 0 - - ");
    assert_results("");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(games_on_a_known_board_are_listed_but_earn_nothing),
        pty_test(a_loss_stays_a_loss_through_undo_and_resuming),
        pty_test(undo_brings_back_a_replaced_game_which_is_counted_once),
        pty_test(a_game_that_is_brought_back_does_not_rank_and_a_move_forgets_it),
        pty_test(a_daily_board_won_twice_is_one_win),
        pty_test(a_game_that_is_left_is_not_counted),
        pty_test(play_that_goes_on_from_a_replay_is_not_counted),
        pty_test(a_burst_of_games_is_all_written_by_the_exit),
        pty_test(a_top_ten_replay_outlives_the_recent_ones),
        pty_test(a_failure_is_told_and_the_game_stored_later),
        pty_test(every_page_works_by_keys_at_every_size),
        pty_test(reset_says_what_it_erases),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
