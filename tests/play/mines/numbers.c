/* The figures of a game and of a career, and their explanations. */
#include "mines/stats/records.h"
#include "mines/stats/tally.h"
#include "store/file/file.h"
#include "support/fixture/career.h"
#include "support/fixture/home.h"
#include "support/pty/player.h"
#include "support/pty/run.h"
#include "support/test.h"
#include "tui/input/key.h"

#define RECORDS ".config/sweepstone/records.conf"
#define BOARD "9x9x10\n" PLAIN_EASY_BOARD

static void copy_sample(const char *sample, const char *name)
{
    struct buffer text = { 0 };

    assert_true(file_read(sample, KEYVAL_FILE_MAX, &text, NULL));
    home_write(name, text.data);
    buffer_free(&text);
}

static void copy_samples(void)
{
    copy_sample("tests/samples/records-mines-v2.conf", RECORDS);
    copy_sample("tests/samples/history-v2-rules", CAREER_FILE);
}

static struct pty *start_with_panel(const char *setting)
{
    struct pty *pty = pty_start((struct pty_options){
        .args = LIST("--board", home_write("board.mine", BOARD), "--set", setting) });

    pty_wait_text(pty, "None yet");
    return pty;
}

static struct pty *open_statistics(void)
{
    struct pty *pty = player_start(NULL).pty;

    pty_send(pty, "s");
    pty_wait_text(pty, "Histogram");
    return pty;
}

static void point_at(struct pty *pty, const char *text)
{
    const struct pty_point at = player_find(pty, text);
    struct buffer report = { 0 };

    buffer_printf(&report, "\033[<35;%d;%dM", at.x + 1, at.y + 1);
    pty_send(pty, report.data);
    buffer_free(&report);
}

static void the_status_says_how_to_get_a_replaced_game_back(void **state)
{
    (void)state;
    struct pty *pty = start_with_panel("key-undo={z}");

    pty_send(pty, "fn");
    pty_wait_text(pty, "Undo (z) brings the last game back");
    pty_send(pty, "f");
    pty_wait_gone(pty, "brings the last game back");
}

static void options_and_figures_are_explained_by_pointer_and_by_keys(void **state)
{
    (void)state;
    struct pty *pty = player_start(NULL).pty;

    pty_send(pty, "mo");
    pty_wait_text(pty, "one cell in eight");
    point_at(pty, "Live speed");
    player_wait_row(pty, "show in play", "unranked");
    point_at(pty, "Mercy");
    pty_wait_text(pty, "forced on you");
    pty_send(pty, "\t");
    pty_wait_text(pty, "one cell in six");
    player_escape(pty, "Mercy");

    pty_send(pty, "s");
    point_at(pty, "Best IOE");
    pty_wait_text(pty, "Efficiency: the most");
    pty_key(pty, K_BACKTAB);
    pty_wait_text(pty, "No flags: seconds");
    pty_send(pty, "m");
    player_wait_row(pty, "ZiNi", "fewest clicks");
}

static void the_panel_has_tenths_and_at_the_end_every_measure(void **state)
{
    (void)state;
    struct pty *pty = start_with_panel("live-speed=false");

    player_wait_row(pty, "Time", "0.0 s");
    pty_send(pty, "l ");
    player_wait_row(pty, "Clicks", "1");
    pty_wait_gone(pty, " 0.0 s");
    assert_false(pty_find(pty, "IOE", NULL));
    pty_send(pty, "jjjj ");
    player_wait_row(pty, "Openings", "1");
    player_wait_row(pty, "ZiNi", "1");
    player_wait_row(pty, "Islands", "0");
}

static void the_figures_of_the_panel_are_explained(void **state)
{
    (void)state;
    struct pty *pty = start_with_panel("live-speed=true");

    pty_send(pty, "l ");
    pty_click_text(pty, "IOE");
    pty_wait_text(pty, "IOE: Efficiency");
    point_at(pty, "Cleared");
    pty_wait_text(pty, "Cleared: The share");
    point_at(pty, "Recent games");
    pty_wait_gone(pty, "Cleared: The share");
    pty_send(pty, "i");
    player_wait_row(pty, "Islands", "Groups of numbers");
}

static void a_lost_expert_game_shows_every_figure_on_one_page(void **state)
{
    (void)state;
    struct pty *pty =
        pty_start((struct pty_options){ .args = LIST("--level", "expert", "--seed", "1") });

    pty_wait_text(pty, "chosen seed");
    pty_send(pty, " ");
    for (int i = 0; i < 30; i++)
        pty_send(pty, "w ");
    pty_wait_text(pty, "while a safe cell existed");
    pty_wait_text(pty, "IOE");
    pty_wait_gone(pty, " 1/2");
    point_at(pty, "Islands");
    pty_wait_text(pty, "Islands: Groups of numbers");
    pty_send(pty, "t");
    pty_wait_text(pty, "Ask again");
    pty_wait_gone(pty, "IOE");
}

static void a_narrow_dialog_wraps_its_explanations(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){ .width = 50, .height = 20 });

    pty_wait_text(pty, "q quit");
    pty_send(pty, "mo");
    pty_wait_text(pty, "A small board");
    pty_wait_text(pty, "is a mine");
}

static void live_speed_for_part_of_a_game_is_help(void **state)
{
    (void)state;
    struct plain plain = plain_start(PLAIN_EASY_BOARD, (struct pty_options){ 0 });

    plain_click(&plain, EVENT_BUTTON_LEFT, 1, 1);
    for (int on = 1; on >= 0; on--) {
        pty_send(plain.pty, "mo");
        pty_click_text(plain.pty, "Live speed");
        pty_click_text(plain.pty, "OK");
        pty_wait_gone(plain.pty, "Live speed");
        (on ? pty_wait_text : pty_wait_gone)(plain.pty, "IOE");
    }
    plain_click(&plain, EVENT_BUTTON_LEFT, 4, 4);
    pty_wait_text(plain.pty, "ZiNi 1  Openings 1  Islands 0  Clicks/s");
    pty_click_text(plain.pty, "ZiNi");
    pty_wait_text(plain.pty, "Measures");
    pty_send(plain.pty, "q");
    assert_int_equal(pty_wait_exit(plain.pty), 0);
    assert_contains(home_read(CAREER_FILE), "helped unranked won");
}

static void info_ends_with_what_the_board_asks(void **state)
{
    (void)state;
    assert_contains(run_game("info", home_write("ring.mine", "3x3x1\nHHH\nHMH\nHHH\n")).out,
                    "3bv: 8\nzini: 5\nopenings: 0\nislands: 1\n");
    assert_contains(run_game("info", "tests/samples/game-v1.sweep").out, "\nclicks-per-second: ");
}

static void other_rules_rank_among_their_like(void **state)
{
    (void)state;
    struct plain plain = player_start(LIST("--set", "win=flags", "--set", "first-click=opening"));

    player_win(&plain);
    pty_wait_text(plain.pty, "Name");
    pty_send(plain.pty, "Ada\r");
    player_wait_row(plain.pty, ">  1", "Ada");
    pty_click_text(plain.pty, "Beginner, flags win");
    pty_wait_text(plain.pty, "No wins yet");
    pty_close(plain.pty);
    assert_contains(home_read(RECORDS), "'Ada', 9, 9, 10, flags-win}");
    assert_null(strstr(home_read(RECORDS), "mines-beginner"));
}

static void every_category_shows_its_marks_and_bests(void **state)
{
    (void)state;
    copy_samples();

    const char *printed = run_game("records").out;
    assert_contains(printed, "\nMinesweeper, Beginner\n  Place 2 was paused or resumed.\n"
                             "  Best 3BV/s: 2.000\n  Best IOE: 1.250\n"
                             "  Best without flags: 15.000 s\n");
    assert_contains(printed, "Expert, hard no-guess, four-way, flags win, mercy\n   1    61.234");

    struct pty *pty = open_statistics();
    player_wait_row(pty, "2* Bo", "9.000");
    player_wait_row(pty, "Best NF", "15.000");
    pty_click_text(pty, "Custom");
    pty_wait_text(pty, "10x12, 15 mines");
    player_wait_row(pty, "2* Di", "8.000");
}

static void storing_a_win_keeps_every_other_category_and_mark(void **state)
{
    (void)state;
    struct mines_records records = { 0 };
    struct top_ten_row win = top_ten_row(5, 1, "Ed");
    int place;

    copy_samples();

    const char *before = run_game("records").out;
    win.interrupted = true;
    for (int mines = 10; mines < 12 + MINES_OTHER_TABLES; mines++)
        assert_true(mines_records_enter(
            &records, (struct mines_category){ .size = { 40, 9, mines } }, win, &place, NULL));

    const char *after = run_game("records").out;
    assert_memory_equal(after, before, strlen(before));
    assert_contains(after, "40x9, 10 mines\n   1     0.005");
    assert_true(mines_records_enter(&records, mines_category_of_level(LEVEL_EXPERT, false), win,
                                    &place, NULL));
    assert_contains(home_read(RECORDS), "version = 1\n");
    assert_contains(home_read(RECORDS), "mines-expert = {5, 1, 'Ed'}\n"
                                        "mines-v2-paused = {5, 1, 'mines-expert'}\n");
    assert_true(mines_records_reset(&records, NULL));
    assert_null(strstr(home_read(RECORDS), "mines-"));
}

static void the_latest_games_have_figures_of_their_own(void **state)
{
    (void)state;
    struct history history = { 0 };
    int64_t total = 0;

    copy_samples();
    career_store(200);
    assert_true(history_load(&history, NULL));
    for (int i = history.count, wins = 0; wins < 10; wins += history.games[i].result == HISTORY_WON)
        total += history.games[--i].result == HISTORY_WON ? history.games[i].ms : 0;

    struct tally tally = tally_of(&history, mines_category_of_level(LEVEL_BEGINNER, false));
    assert_int_equal(tally.rolling_mean, (total + 5) / 10);
    tally_free(&tally);
    tally = tally_of(&history, mines_category_of_level(LEVEL_BEGINNER, true));
    assert_int_equal(tally.wins, 2); /* the third daily game repeats the first one's day */
    tally_free(&tally);
    history_free(&history);
    player_wait_row(open_statistics(), "Last 100", "won 75 of 100");
}

/* The top row of Past games must hold both texts. */
static void assert_first_game(struct pty *pty, const char *result, const char *seconds)
{
    player_settle(pty);

    const char *row = strchr(strstr(pty_screen(pty), "Result "), '\n') + 1;
    assert_true(strstr(row, result) && strstr(row, result) < strchr(row, '\n'));
    assert_true(strstr(row, seconds) && strstr(row, seconds) < strchr(row, '\n'));
}

static void past_games_are_sorted_and_filtered(void **state)
{
    (void)state;
    copy_samples();

    struct pty *pty = open_statistics();
    pty_click_text(pty, "Past games");
    assert_first_game(pty, "Won unranked", "1.000");
    assert_false(pty_find(pty, "Abandoned", NULL));
    pty_send(pty, "hhh");
    assert_first_game(pty, "Won", "15.000");
    pty_click_text(pty, "IOE");
    assert_first_game(pty, "Won", "1.25");
    pty_send(pty, "vbbb");
    assert_first_game(pty, "Won", "15.000");
    pty_send(pty, "hh");
    assert_first_game(pty, "Abandoned", "2/30");
}

static void the_history_is_printed_as_csv(void **state)
{
    (void)state;
    const char *header = run_game("history").out;

    assert_contains(header, "date,level,width,height,mines,result,time,3bv,");
    copy_samples();

    const char *csv = run_game("history").out;
    assert_string_equal(strchr(header, '\n'), "\n");
    assert_contains(csv, ",daily\n2026-03-14T12:00:00Z,beginner,9,9,10,won,12.000,24,24,30,2.000,"
                         "0.800,,no,,8,open,no,yes,no,no,no,no,\n");
    assert_contains(csv, ",abandoned,0.000,30,2,1,,2.000,yes,");
    assert_contains(csv, ",no,yes,hard,4,flags,yes,yes,");
    assert_contains(csv, ",no,2024-10-04\n");
    home_write(CAREER_FILE, "sweepstone history 3\n");
    assert_int_equal(run_game("history").status, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(the_status_says_how_to_get_a_replaced_game_back),
        pty_test(options_and_figures_are_explained_by_pointer_and_by_keys),
        pty_test(the_panel_has_tenths_and_at_the_end_every_measure),
        pty_test(the_figures_of_the_panel_are_explained),
        pty_test(a_lost_expert_game_shows_every_figure_on_one_page),
        pty_test(a_narrow_dialog_wraps_its_explanations),
        pty_test(live_speed_for_part_of_a_game_is_help),
        pty_test(info_ends_with_what_the_board_asks),
        pty_test(other_rules_rank_among_their_like),
        pty_test(every_category_shows_its_marks_and_bests),
        pty_test(storing_a_win_keeps_every_other_category_and_mark),
        pty_test(the_latest_games_have_figures_of_their_own),
        pty_test(past_games_are_sorted_and_filtered),
        pty_test(the_history_is_printed_as_csv),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
