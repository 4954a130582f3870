#include "support/fixture/home.h"
#include "support/pty/player.h"
#include "support/pty/run.h"
#include "support/test.h"
#include "tui/input/key.h"

/* Opens a corner, flags a mine ten seconds later, and wins ten after that. */
static const char recording[] =
    "Player: Ada\nWidth: 3\nHeight: 3\nMines: 2\nBoard:\n000\n000\n*0*\nEvents:\n"
    "0.000 lc (8 8)\n0.000 lr (8 8)\n"
    "10.000 rc (8 40)\n10.000 rr (8 40)\n"
    "20.000 lc (24 40)\n20.000 lr (24 40)\n";

static struct plain watch(void)
{
    struct plain viewer = {
        .pty = pty_start((struct pty_options){
            .args = LIST("replay", PLAIN_ARGS, home_write("game.txt", recording)) })
    };

    pty_wait_text(viewer.pty, "Move 1 of 3");
    return viewer;
}

static void a_replay_steps_both_ways_and_shows_the_odds(void **state)
{
    struct plain viewer = watch();

    (void)state;
    pty_wait_text(viewer.pty, "Ada");
    pty_wait_text(viewer.pty, "3BV 2");
    pty_key(viewer.pty, K_END);
    plain_wait(&viewer, "121\nF2F\n");
    pty_send(viewer.pty, "h");
    plain_wait(&viewer, "121\nF..\n");
    pty_wait_text(viewer.pty, "10.0 of 20.000 seconds, won");
    player_squeeze(viewer.pty);
    pty_send(viewer.pty, "ho");
    pty_wait_text(viewer.pty, "!!ok!!");
}

static void the_time_bar_and_the_speed_answer_the_mouse(void **state)
{
    struct plain viewer = watch();

    (void)state;
    pty_key(viewer.pty, K_HOME);
    pty_wait_text(viewer.pty, "Move 0 of 3");

    const struct pty_point knob = player_find(viewer.pty, "#---");
    pty_click(viewer.pty, EVENT_BUTTON_LEFT, knob.x + 36, knob.y);
    pty_wait_text(viewer.pty, "Move 2 of 3");
    pty_click(viewer.pty, EVENT_BUTTON_LEFT, knob.x - 3, knob.y);
    pty_wait_text(viewer.pty, "2x");
    pty_send(viewer.pty, "kk ");
    pty_wait_text(viewer.pty, "Move 3 of 3");
}

/* A wasted click, a wrong flag that is taken back, a long wait, a needless guess and a mine. */
static const char blunders[] = "Width: 6\nHeight: 1\nMines: 2\nBoard:\n0*00*0\nEvents:\n"
                               "0 lc (8 8)\n0 lr (8 8)\n"
                               "100 lc (40 8)\n100 lr (40 8)\n200 lc (40 8)\n200 lr (40 8)\n"
                               "300 rc (56 8)\n300 rr (56 8)\n400 rc (56 8)\n400 rr (56 8)\n"
                               "900 lc (88 8)\n900 lr (88 8)\n1000 lc (24 8)\n1000 lr (24 8)\n";

static struct pty *watch_blunders(void)
{
    struct pty *pty = pty_start((struct pty_options){
        .args = LIST("replay", PLAIN_ARGS, home_write("game.txt", blunders)) });

    pty_wait_text(pty, "Move 1 of 7");
    return pty;
}

static void a_key_leads_through_the_mistakes_to_the_summary(void **state)
{
    struct pty *pty = watch_blunders();

    (void)state;
    pty_send(pty, ".");
    pty_wait_text(pty, "Move 2 is a forced guess (risk 25%).");
    pty_wait_text(pty, "No cell was safe, and this was the best guess.");
    pty_send(pty, ".");
    pty_wait_text(pty, "Move 3 is a wasted click");
    pty_send(pty, ".");
    pty_wait_text(pty, "Move 4 is a wrong flag.");
    pty_wait_text(pty, "This cell was certainly safe.");
    pty_send(pty, ".");
    pty_wait_text(pty, "hesitation of 500.0 seconds");
    pty_send(pty, ".");
    pty_wait_text(pty, "needless guess (risk 50%).");
    pty_wait_text(pty, "Row 1, column 4 was certainly safe.");
    pty_send(pty, ".t");
    pty_wait_text(pty, "Look at the marked 1");
    pty_send(pty, ".");
    player_wait_row(pty, "surviving all guesses: 0%", "Opening a certain mine cost most");
    pty_send(pty, ",");
    pty_wait_text(pty, "Move 7 opens a cell that is certainly a mine");
}

static void a_sign_on_the_timeline_is_clicked_and_the_figures_follow(void **state)
{
    struct pty *pty = watch_blunders();
    const struct pty_point lane = player_find(pty, "Wrong flags");

    (void)state;
    pty_click(pty, EVENT_BUTTON_LEFT, lane.x + 22 + 11, lane.y);
    pty_wait_text(pty, "Move 4 is a wrong flag");
    pty_wait_text(pty, "3BV 4  Solved 2  3BV/s 0.01  IOE 0.67  Est. 600.0s");
}

static void the_review_command_lists_the_cells_opened_without_proof(void **state)
{
    const struct run run = run_game("review", home_write("game.txt", blunders));
    const struct run board = run_game("review", home_write("board.mine", "2x1x1\nHM\n"));
    const struct run gomoku = run_game("review", home_write("a.gomoku", "sweepstone-gomoku = 1\n"));

    (void)state;
    assert_int_equal(run.status, 0);
    assert_string_equal(run.out, "2 1,3 forced-guess 0.250000000\n"
                                 "6 1,6 needless-guess 0.500000000\n"
                                 "7 1,2 certain-mine 1.000000000\n"
                                 "result: lost\nmoves: 7\nforced-guesses: 1\nneedless-guesses: 1\n"
                                 "certain-mines: 1\nwrong-flags: 1\nwasted-clicks: 1\n"
                                 "hesitations: 1\nsurvival: 0.000000000\n"
                                 "costliest-habit: certain-mines\n");
    assert_true(board.status == 1 && gomoku.status == 1);
    assert_contains(board.err, "only a board");
    assert_contains(gomoku.err, "Gomoku");
}

static void play_goes_on_from_a_replay_unranked(void **state)
{
    struct plain viewer = watch();

    (void)state;
    pty_key(viewer.pty, K_END);
    pty_send(viewer.pty, "hgl ");
    player_wait_row(viewer.pty, "You win! 10.", "Unranked");
}

static void a_finished_game_shows_its_figures_and_can_be_watched_and_exported(void **state)
{
    struct plain game = plain_start("HHH\nHHH\nMHM\n", (struct pty_options){ 0 });

    (void)state;
    pty_send(game.pty, " jjl ");
    player_wait_row(game.pty, "3BV 2", "Clicks 2+0+0  NF");
    plain_wait(&game, "121\nF2F\n");
    pty_send(game.pty, "R");
    pty_wait_text(game.pty, "Move 2 of 2");
    player_escape(game.pty, "Move 2 of 2");
    pty_wait_text(game.pty, "You win");

    player_choose(game.pty, "File", "Export");
    pty_send(game.pty, "~/out.rawvf");
    player_squeeze(game.pty);
    pty_send(game.pty, "\r");
    pty_wait_text(game.pty, "Saved as ~/out.rawvf");
    player_choose(game.pty, "File", "Open a board");
    pty_send(game.pty, "~/out.rawvf\r");
    player_wait_row(game.pty, "won", "Move 2 of 2");
}

static void open_puts_a_board_in_play_and_names_a_bad_file(void **state)
{
    struct plain game = player_start(NULL);

    (void)state;
    home_write("good.mine", "3x3x2\n000\n121\nMHM\n");
    home_write("bad.mine", "3x3x2\n000\n12\nMHM\n");
    player_choose(game.pty, "File", "Open a board");
    pty_send(game.pty, "~/bad.mine\r");
    pty_wait_text(game.pty, "bad.mine:3");
    player_squeeze(game.pty);
    pty_send(game.pty, "\r\025~/good.mine\r");
    plain_wait(&game, "121\n...\n");
}

static void a_warning_is_shown_in_the_status_line(void **state)
{
    const struct plain game = player_start(NULL);

    (void)state;
    home_write("cut.rawvf", "Status: won\nWidth: 3\nHeight: 1\nBoard:\n0*0\n0 lr (8 8)\n");
    player_choose(game.pty, "File", "Open a board");
    pty_send(game.pty, "~/cut.rawvf\r");
    pty_wait_text(game.pty, "cut.rawvf:1: Status is won");
}

static void only_an_export_that_works_costs_the_rank(void **state)
{
    const struct plain game = player_start(LIST("--level", "expert"));

    (void)state;
    pty_send(game.pty, " S~/out.nonsense\r");
    pty_click_text(game.pty, "OK");
    pty_click_text(game.pty, "Cancel");
    player_settle(game.pty);
    pty_wait_text(game.pty, "99 mines");
    assert_false(pty_find(game.pty, "Unranked", NULL));
    pty_send(game.pty, "S~/out.sweep\rl");
    pty_wait_text(game.pty, "Unranked: helped");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_replay_steps_both_ways_and_shows_the_odds),
        pty_test(the_time_bar_and_the_speed_answer_the_mouse),
        pty_test(a_key_leads_through_the_mistakes_to_the_summary),
        pty_test(a_sign_on_the_timeline_is_clicked_and_the_figures_follow),
        pty_test(the_review_command_lists_the_cells_opened_without_proof),
        pty_test(play_goes_on_from_a_replay_unranked),
        pty_test(a_finished_game_shows_its_figures_and_can_be_watched_and_exported),
        pty_test(open_puts_a_board_in_play_and_names_a_bad_file),
        pty_test(a_warning_is_shown_in_the_status_line),
        pty_test(only_an_export_that_works_costs_the_rank),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
