/* Statistics, and the name dialog in all its endings. */
#include <signal.h>

#include "mines/stats/tally.h"
#include "support/fixture/home.h"
#include "support/pty/player.h"
#include "support/test.h"
#include "tui/input/key.h"

#define SETTINGS ".config/sweepstone/sweepstone.conf"
#define RECORDS ".config/sweepstone/records.conf"

static const char two_records[] = "version = 1\n"
                                  "mines-beginner = {0, 1773489600, 'Quick'}\n"
                                  "mines-expert = {61234, 1773489600, 'Deep'}\n";

/* Wins as "Last", and leaves the name dialog open. */
static struct plain win(void)
{
    home_write(SETTINGS, "name = 'Last'\nfirst-click = opening\n");

    struct plain plain = player_start(NULL);
    player_win(&plain);
    player_wait_row(plain.pty, "Name", "Last");
    return plain;
}

static bool is_recorded(struct pty *pty, const void *name)
{
    const char *records = home_read(RECORDS);

    (void)pty;
    return records && strstr(records, name);
}

static void wait_recorded(struct pty *pty, const char *name)
{
    pty_wait_until(pty, is_recorded, name, "the win to be stored");
}

static void statistics_show_each_level_and_reset_when_confirmed(void **state)
{
    (void)state;
    home_write(RECORDS, two_records);

    struct pty *pty = player_start(NULL).pty;
    player_choose(pty, "Game", "Statistics");
    player_wait_row(pty, "Quick", "0.000");
    pty_key(pty, K_RIGHT);
    pty_wait_text(pty, "No wins yet");
    pty_click_text(pty, "Expert");
    player_wait_row(pty, "Deep", "61.234");
    player_wait_row(pty, "Deep", "2026-03-1");

    pty_click_text(pty, "Reset");
    pty_wait_text(pty, "Erase the");
    pty_send(pty, "\r");
    pty_wait_gone(pty, "Erase the");
    assert_string_equal(home_read(RECORDS), two_records);
    pty_send(pty, "r");
    pty_click_text(pty, "Yes");
    pty_wait_text(pty, "No wins yet");
    assert_null(strstr(home_read(RECORDS), "mines-"));
}

static void enter_saves_the_name_as_typed_and_marks_its_row(void **state)
{
    (void)state;
    home_write(RECORDS, two_records);

    struct pty *pty = win().pty;
    const struct pty_point name = player_find(pty, "Last");

    player_wait_row(pty, "Beginner in", "seconds");
    pty_wait_text(pty, "Excellent!");
    pty_wait_cursor(pty, name.x + 4, name.y);
    pty_send(pty, "\177\b\177\bq张伟\177'${HOME}");
    player_squeeze(pty);
    pty_send(pty, "\r");
    player_wait_row(pty, ">  2", "q张'${HOME}");
    player_wait_row(pty, "   1", "Quick");
    wait_recorded(pty, "'q张\\'${HOME}'");
    assert_null(strstr(home_read(RECORDS), "'Last'"));
    assert_contains(home_read(SETTINGS), "'q张\\'${HOME}'");
}

static void ok_saves_by_mouse(void **state)
{
    (void)state;
    struct pty *pty = win().pty;

    player_wait_unasked(pty, "new record");
    pty_click_text(pty, "OK");
    player_wait_row(pty, ">  1", "Last");
    wait_recorded(pty, "'Last'");
}

static void spaces_around_a_name_are_dropped(void **state)
{
    (void)state;
    struct pty *pty = win().pty;

    pty_send(pty, "\025  Ann Lee \r");
    wait_recorded(pty, "'Ann Lee'");
}

static void a_game_key_or_a_click_outside_closes_the_new_top_ten(void **state)
{
    (void)state;
    struct plain plain = win();

    pty_send(plain.pty, "\r");
    player_wait_row(plain.pty, ">  1", "Last");
    pty_send(plain.pty, "n");
    plain_wait_covered(&plain, 9, 9);

    player_win(&plain);
    player_wait_row(plain.pty, "Name", "Last");
    pty_send(plain.pty, "\r");
    pty_wait_text(plain.pty, "Histogram");
    pty_click(plain.pty, EVENT_BUTTON_LEFT, 0, 12);
    pty_wait_gone(plain.pty, "Histogram");
    pty_wait_text(plain.pty, "You win");
}

static void cancel_discards_the_win_and_starts_a_game(void **state)
{
    (void)state;
    struct plain plain = win();

    player_wait_unasked(plain.pty, "Cancel");
    pty_click_text(plain.pty, "Cancel");
    plain_wait_covered(&plain, 9, 9);
    pty_send(plain.pty, "q");
    assert_int_equal(pty_wait_exit(plain.pty), 0);
    assert_null(strstr(home_read(RECORDS), "mines-"));

    struct history history = { 0 };
    assert_true(history_load(&history, NULL));

    struct tally tally = tally_of(&history, mines_category_of_level(LEVEL_BEGINNER, false));
    assert_int_equal(tally.wins, 1);
    assert_int_equal(tally.time_count, 0);
    tally_free(&tally);
    history_free(&history);
}

static void a_kill_with_the_dialog_open_loses_nothing(void **state)
{
    (void)state;
    struct pty *pty = win().pty;

    wait_recorded(pty, "'Last'");
    pty_signal(pty, SIGKILL);
    pty_wait_exit(pty);
    pty = player_start(NULL).pty;
    player_choose(pty, "Game", "Statistics");
    player_wait_row(pty, "   1", "Last");
}

static void f2_starts_a_game_and_keeps_the_win(void **state)
{
    (void)state;
    struct plain plain = win();

    pty_send(plain.pty, "\033OQ");
    plain_wait_covered(&plain, 9, 9);
    wait_recorded(plain.pty, "'Last'");
}

static void escape_saves_under_the_last_name(void **state)
{
    (void)state;
    struct pty *pty = win().pty;

    pty_send(pty, "ing");
    player_escape(pty, "Lasting");
    pty_wait_text(pty, "You win");
    wait_recorded(pty, "'Last'");
}

static void quitting_saves_under_the_last_name(void **state)
{
    (void)state;
    struct pty *pty = win().pty;

    pty_send(pty, "\tq");
    assert_int_equal(pty_wait_exit(pty), 0);
    wait_recorded(pty, "'Last'");
}

static void a_signal_saves_under_the_last_name(void **state)
{
    (void)state;
    struct pty *pty = win().pty;

    pty_signal(pty, SIGTERM);
    pty_wait_exit(pty);
    wait_recorded(pty, "'Last'");
}

static void a_dropped_line_saves_under_the_last_name(void **state)
{
    (void)state;
    struct pty *pty = win().pty;

    pty_hang_up(pty);
    pty_wait_exit(pty);
    wait_recorded(pty, "'Last'");
}

static void records_that_cannot_be_written_do_not_stop_play(void **state)
{
    (void)state;
    home_write(RECORDS "/in-the-way", "");

    struct plain plain = win();
    pty_send(plain.pty, "\r");
    player_wait_row(plain.pty, ">  1", "Last");
    player_escape(plain.pty, "Statistics");
    pty_wait_text(plain.pty, "records.conf");
    pty_send(plain.pty, "n");
    plain_wait_covered(&plain, 9, 9);
}

static void a_win_too_slow_for_the_table_asks_no_name(void **state)
{
    (void)state;
    struct buffer full = { 0 };

    buffer_add_text(&full, "version = 1\n");
    for (int i = 0; i < 10; i++)
        buffer_printf(&full, "mines-beginner = {0, %d, 'Quick'}\n", 1773489600 + i);
    home_write(RECORDS, full.data);
    buffer_free(&full);

    struct plain plain = player_start(NULL);
    player_win(&plain);
    assert_false(pty_find(plain.pty, "Name", NULL));
}

static void unranked_games_say_why(void **state)
{
    (void)state;
    pty_wait_text(player_start(LIST("--seed", "1")).pty, "Unranked: chosen seed");

    struct plain plain = player_start(LIST("--level", "expert"));
    pty_send(plain.pty, " r");
    pty_wait_text(plain.pty, "Unranked: retried");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(statistics_show_each_level_and_reset_when_confirmed),
        pty_test(enter_saves_the_name_as_typed_and_marks_its_row),
        pty_test(ok_saves_by_mouse),
        pty_test(spaces_around_a_name_are_dropped),
        pty_test(a_game_key_or_a_click_outside_closes_the_new_top_ten),
        pty_test(cancel_discards_the_win_and_starts_a_game),
        pty_test(a_kill_with_the_dialog_open_loses_nothing),
        pty_test(f2_starts_a_game_and_keeps_the_win),
        pty_test(escape_saves_under_the_last_name),
        pty_test(quitting_saves_under_the_last_name),
        pty_test(a_signal_saves_under_the_last_name),
        pty_test(a_dropped_line_saves_under_the_last_name),
        pty_test(records_that_cannot_be_written_do_not_stop_play),
        pty_test(a_win_too_slow_for_the_table_asks_no_name),
        pty_test(unranked_games_say_why),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
