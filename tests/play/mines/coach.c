#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/pty/player.h"
#include "support/test.h"

/* Opening the top left corner leaves a wall of 1, 2, 1 along the bottom. */
static const char wall[] = "HHH\nHHH\nMHM\n";

/* Opening the top left corner leaves one mine in two cells that nothing can tell apart. */
static const char toss[] = "HH\nHH\nMH\n";

static struct plain open_corner(const char *rows, const char *picture)
{
    struct plain game = plain_start(rows, (struct pty_options){ 0 });

    pty_send(game.pty, " ");
    plain_wait(&game, picture);
    return game;
}

static void a_hint_shows_the_numbers_and_then_the_cell(void **state)
{
    struct plain game = open_corner(wall, "121\n...\n");

    (void)state;
    pty_send(game.pty, "t");
    pty_wait_text(game.pty, "1<");
    assert_false(pty_find(game.pty, ".+", NULL));
    pty_send(game.pty, "t");
    pty_wait_text(game.pty, ".+");
    pty_wait_text(game.pty, "safe");
    pty_wait_text(game.pty, "The 1-2-1 pattern");
    pty_send(game.pty, " ");
    player_wait_row(game.pty, "You win", "Unranked");
}

static void a_hint_admits_when_only_a_guess_is_left(void **state)
{
    struct plain game = open_corner(toss, "11\n..\n");

    (void)state;
    pty_send(game.pty, "tt");
    pty_wait_text(game.pty, ".%");
    pty_wait_text(game.pty, "50%");
}

static void the_odds_tell_certain_from_uncertain(void **state)
{
    struct plain game = open_corner(wall, "121\n...\n");

    (void)state;
    pty_send(game.pty, "o");
    pty_wait_text(game.pty, "!!ok!!");
    pty_send(game.pty, "o");
    plain_wait(&game, "121\n...\n");

    game = open_corner(toss, "11\n..\n");
    pty_send(game.pty, "ojj");
    pty_wait_text(game.pty, "5050");
    pty_wait_text(game.pty, "here: 50%");
}

static void the_status_explains_the_hint_or_the_odds_whichever_came_last(void **state)
{
    struct plain game = open_corner(toss, "11\n..\n");

    (void)state;
    pty_send(game.pty, "t");
    pty_wait_text(game.pty, "best guess");
    pty_send(game.pty, "o");
    pty_wait_text(game.pty, "Chance of a mine here: 50%");
    pty_send(game.pty, "t");
    pty_wait_text(game.pty, "best guess");
}

static void a_loss_gets_a_verdict_and_can_be_undone(void **state)
{
    struct plain game = open_corner(wall, "121\n...\n");

    (void)state;
    pty_send(game.pty, "jj ");
    pty_wait_text(game.pty, "Game over");
    pty_wait_text(game.pty, "provably");
    pty_send(game.pty, "u");
    plain_wait(&game, "121\n...\n");
    pty_wait_gone(game.pty, "provably");
    pty_send(game.pty, "l ");
    pty_wait_text(game.pty, "You win");

    game = open_corner(toss, "11\n..\n");
    pty_send(game.pty, "jj ");
    player_wait_row(game.pty, "forced", "50%");
}

static bool names_a_safe_cell(struct pty *pty, const void *context)
{
    (void)context;
    return pty_find(pty, ".+", NULL);
}

/* Once a hint names a safe cell, more presses change nothing. */
static void win_by_hints(struct pty *pty)
{
    for (player_settle(pty); !pty_find(pty, "You win", NULL); player_settle(pty)) {
        pty_send(pty, "tttttttttttt");
        pty_wait_until(pty, names_a_safe_cell, NULL, "a safe cell");
        pty_send(pty, " ");
    }
}

static void a_hint_first_shows_the_mine_that_it_needs(void **state)
{
    struct pty *pty = player_start(LIST("--no-guess", "--seed", "1")).pty;
    struct plain game = { .pty = pty };

    (void)state;
    plain_wait_covered(&game, 9, 9);
    plain_click(&game, EVENT_BUTTON_LEFT, 4, 4);
    pty_wait_text(pty, " 1 ");
    pty_send(pty, "tt");
    pty_wait_text(pty, "only one covered neighbour, so that is a mine");
    assert_false(pty_find(pty, ".+", NULL));
    pty_send(pty, "t");
    pty_wait_text(pty, "already touches a mine");
    assert_true(pty_find(pty, ".!", NULL) && pty_find(pty, ".+", NULL));
}

static void after_a_loss_the_proof_and_the_odds_are_those_before_the_click(void **state)
{
    struct plain game = open_corner(wall, "121\n...\n");

    (void)state;
    pty_send(game.pty, "ojj ");
    plain_wait(&game, "121\n@.*\n");
    pty_send(game.pty, "o");
    pty_wait_text(game.pty, "!!ok!!");
    pty_send(game.pty, "ot");
    pty_wait_text(game.pty, "pattern");
    pty_wait_text(game.pty, ".!");
    pty_send(game.pty, "tt");
    plain_wait(&game, "121\n@.*\n");

    game = open_corner(toss, "11\n..\n");
    pty_send(game.pty, "jj t");
    pty_wait_text(game.pty, ".%");
    pty_wait_text(game.pty, "you chose the best guess");
}

static void the_interior_has_its_odds_in_the_status_line_alone(void **state)
{
    struct plain game = open_corner("HMH\nHHH\nHHM\n", "1..\n...\n...\n");

    (void)state;
    pty_send(game.pty, "o");
    pty_wait_text(game.pty, "Away from the numbers: 20%");
    pty_wait_text(game.pty, "3333.");
    assert_false(pty_find(game.pty, "2020", NULL));
}

static void hints_alone_finish_a_no_guess_board(void **state)
{
    const struct plain game = player_start(LIST("--set", "no-guess=true", "--seed", "7"));

    (void)state;
    pty_send(game.pty, "lj ");
    pty_wait_text(game.pty, " 1 ");
    win_by_hints(game.pty);
}

static void a_helped_game_says_that_it_does_not_rank(void **state)
{
    const struct plain game = player_start(NULL);

    (void)state;
    pty_send(game.pty, "oo");
    pty_wait_text(game.pty, "Unranked: help");
}

static void the_daily_board_marks_its_start(void **state)
{
    const struct plain game = player_start(NULL);

    (void)state;
    player_choose(game.pty, "Game", "Daily board");
    pty_wait_text(game.pty, "Start at the marked cell");
    pty_wait_text(game.pty, ".+");
    pty_send(game.pty, " ");
    win_by_hints(game.pty);
}

static void keys_typed_ahead_start_the_daily_board_at_its_mark(void **state)
{
    const struct plain game = player_start(LIST("--set", "key-daily={d}"));

    (void)state;
    pty_send(game.pty, "d ");
    player_wait_row(game.pty, "Beginner, no-guess", "daily");
    win_by_hints(game.pty);
}

static void keys_typed_while_a_board_is_dealt_follow_the_opening(void **state)
{
    struct pty *pty = player_start(LIST("--no-guess", "--size", "100x100", "--mines", "1800")).pty;

    (void)state;
    pty_send(pty, " u");
    pty_wait_text(pty, "Unranked: helped");
    pty_send(pty, "n r");
    pty_wait_text(pty, "Unranked: retried");
    pty_send(pty, "n q");
    assert_int_equal(pty_wait_exit(pty), 0);
    assert_contains(home_read(WAITING_FOLDER "mines-1.game"), "move = {open");
}

static void leaving_stops_the_clock_after_the_first_opening_is_undone(void **state)
{
    const struct plain game = player_start(LIST("--level", "expert"));

    (void)state;
    pty_send(game.pty, " u");
    player_choose(game.pty, "Game", "Gomoku");
    player_choose(game.pty, "Game", "Minesweeper");
    pty_wait_text(game.pty, "Paused");
}

static void a_daily_board_is_retried_from_its_mark_and_options_leave_it_alone(void **state)
{
    const struct plain game = player_start(LIST("--daily"));

    (void)state;
    pty_wait_text(game.pty, "Start at the marked cell");
    player_choose(game.pty, "Game", "Options");
    pty_click_text(game.pty, "OK");
    pty_wait_text(game.pty, "Start at the marked cell");
    player_settle(game.pty);
    assert_false(pty_find(game.pty, "new rules", NULL));
    pty_send(game.pty, "jlkkhhr ");
    player_wait_row(game.pty, "Beginner, no-guess", "daily");
    assert_false(pty_find(game.pty, "marked", NULL));
}

/* Every size that can be chosen has such boards, but one mine in four cells is always a guess. */
static void where_no_board_is_found_the_player_is_asked(void **state)
{
    (void)state;
    home_write(WAITING_FOLDER "mines-1.game",
               "sweepstone-waiting = 1\nclosed = true\ncrashed = false\nfrom-file = false\n"
               "counted = 0\ncolumn = 1\nrow = 1\n\n"
               "sweepstone-mines = 1\nplayer = ''\nprogram = ''\ndate = 0\nseed = 1\n"
               "width = 2\nheight = 2\nmines = 1\nfirst-click = safe\nflood = 8\nwin = open\n"
               "no-guess = true\nstart-row = 0\nstart-column = 0\nunranked = no\n"
               "begun = false\npaused = true\nlaid = false\nrow = '..'\nrow = '..'\n"
               "marks = true\nmove = {mark, 2, 2, 0}\nresult = {unfinished, 0}\n");

    struct plain game = player_start(NULL);
    pty_send(game.pty, "p ");
    pty_wait_text(game.pty, "Yes, play it");
    pty_send(game.pty, "N");
    pty_wait_gone(game.pty, "Yes, play it");
    plain_wait(&game, "..\n.F\n");
    pty_wait_text(game.pty, "Custom, no-guess");

    pty_send(game.pty, " ");
    player_wait_unasked(game.pty, "Yes, play it");
    pty_click_text(game.pty, "Yes, play it");
    plain_wait(&game, "1.\n.F\n");
    pty_wait_gone(game.pty, "no-guess");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_hint_shows_the_numbers_and_then_the_cell),
        pty_test(a_hint_admits_when_only_a_guess_is_left),
        pty_test(the_odds_tell_certain_from_uncertain),
        pty_test(the_status_explains_the_hint_or_the_odds_whichever_came_last),
        pty_test(a_loss_gets_a_verdict_and_can_be_undone),
        pty_test(a_hint_first_shows_the_mine_that_it_needs),
        pty_test(after_a_loss_the_proof_and_the_odds_are_those_before_the_click),
        pty_test(the_interior_has_its_odds_in_the_status_line_alone),
        pty_test(hints_alone_finish_a_no_guess_board),
        pty_test(a_helped_game_says_that_it_does_not_rank),
        pty_test(the_daily_board_marks_its_start),
        pty_test(keys_typed_ahead_start_the_daily_board_at_its_mark),
        pty_test(keys_typed_while_a_board_is_dealt_follow_the_opening),
        pty_test(leaving_stops_the_clock_after_the_first_opening_is_undone),
        pty_test(a_daily_board_is_retried_from_its_mark_and_options_leave_it_alone),
        pty_test(where_no_board_is_found_the_player_is_asked),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
