/* The daily board, its calendar, and graded and merciful games, as they are played. */
#include "mines/daily.h"

#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/pty/player.h"
#include "support/test.h"
#include "tui/input/key.h"
#include "ui/mines/daily/words.h"

#define KEYS "--set", "key-daily={d}", "--set", "key-calendar={C}", "--set", "click-chords=false"

enum { SIDE = 9, LAST_START = GENERATE_DAY_SECONDS - 20 };

static struct generate_request request_of(int day)
{
    return generate_daily(LEVEL_BEGINNER, (int64_t)day * GENERATE_DAY_SECONDS);
}

/* Clicks every cell of a day's board that holds a mine, or every one that does not. */
static void click_all(const struct plain *plain, int day, bool mines)
{
    struct mines_field field;

    assert_true(generate_no_guess(request_of(day), NULL, &field));
    for (int cell = 0; cell < SIDE * SIDE; cell++)
        if (field.mine[cell] == mines)
            plain_click(plain, EVENT_BUTTON_LEFT, cell % SIDE, cell / SIDE);
    mines_field_free(&field);
    pty_wait_text(plain->pty, mines ? "Game over" : "You win");
}

static struct daily_result stored(int day)
{
    struct daily_log log = { 0 };

    assert_true(daily_load(&log, NULL));

    const struct daily_result result = daily_find(&log, LEVEL_BEGINNER, day);
    daily_free(&log);
    return result;
}

static bool is_won(struct pty *pty, const void *day)
{
    (void)pty;
    return stored(*(const int *)day).outcome == DAILY_WON;
}

/* The day must not change during a test, so none starts just before midnight. */
static struct plain start(void)
{
    struct plain plain = player_start(LIST("--new", KEYS));

    while (time(NULL) % GENERATE_DAY_SECONDS >= LAST_START)
        pty_pass_time(plain.pty, 1000);
    plain_wait_covered(&plain, SIDE, SIDE);
    return plain;
}

static void deal(const struct plain *plain)
{
    pty_send(plain->pty, "d");
    pty_wait_text(plain->pty, "Start at the marked cell");
}

static void open_start(const struct plain *plain)
{
    pty_send(plain->pty, " ");
    pty_wait_gone(plain->pty, "Start at the marked cell");
}

static void a_win_is_shown_copied_and_counted_once(void **state)
{
    const struct plain plain = start();
    const int today = daily_today();
    struct buffer request = { 0 };

    pty_send(plain.pty, "y");
    pty_wait_text(plain.pty, "Nothing to copy");
    deal(&plain);
    player_wait_row(plain.pty, daily_words_date(today).text, "not done yet");
    click_all(&plain, today, false);
    player_wait_row(plain.pty, ": done", "y copies it");
    pty_wait_until(plain.pty, is_won, &today, "the win to be stored");
    pty_send(plain.pty, "y");
    player_wait_row(plain.pty, "Copied: Sweepstone daily", "s, streak 1");

    const struct daily_result win = stored(today);
    const struct message line = daily_words_share(&win, 1);
    buffer_add_text(&request, "\033]52;c;");
    buffer_add_base64(&request, line.text, strlen(line.text));
    buffer_add_char(&request, '\a');
    assert_contains(pty_output(plain.pty)->data, request.data);
    buffer_free(&request);

    deal(&plain);
    player_wait_row(plain.pty, daily_words_date(today).text, "done in");
    click_all(&plain, today, true);
    waiting_leave(plain.pty, LEAVE_BY_QUIT);
    assert_int_equal(stored(today).outcome, DAILY_WON);
    assert_int_equal(stored(today).ms, win.ms);
    (void)state;
}

static void a_restart_or_a_second_copy_is_only_practice(void **state)
{
    const struct plain first = start(), second = start();
    const int today = daily_today();

    deal(&first);
    deal(&second);
    open_start(&first);
    pty_send(first.pty, "r");
    pty_wait_text(first.pty, "Practice on the daily board");
    click_all(&first, today, false);
    waiting_leave(first.pty, LEAVE_BY_QUIT);
    click_all(&second, today, false);
    pty_wait_text(second.pty, "Practice on the daily board");
    waiting_leave(second.pty, LEAVE_BY_QUIT);
    assert_int_equal(stored(today).outcome, DAILY_BEGUN);
    (void)state;
}

static void a_short_calendar_scrolls_to_the_chosen_day(void **state)
{
    const struct plain plain = start();
    struct message today;

    message_set(&today, "[%d]", daily_date(daily_today()).tm_mday);
    pty_resize(plain.pty, 40, 12);
    pty_send(plain.pty, "C");
    pty_wait_text(plain.pty, today.text);
    pty_send(plain.pty, "y");
    pty_wait_text(plain.pty, "Nothing to copy");
    pty_key(plain.pty, K_HOME);
    pty_wait_text(plain.pty, " 1 ");
    (void)state;
}

static void a_past_day_is_chosen_by_keys_and_counts_when_it_is_resumed(void **state)
{
    struct plain plain = start();
    const int day = daily_today() - 8;

    pty_send(plain.pty, "C");
    pty_wait_text(plain.pty, "Streak 0");
    pty_key(plain.pty, K_UP);
    pty_key(plain.pty, K_LEFT);
    player_wait_row(plain.pty, daily_words_date(day).text, "not played yet");
    pty_key(plain.pty, K_ENTER);
    player_wait_row(plain.pty, "Start at the marked cell", daily_words_date(day).text);
    open_start(&plain);
    waiting_leave(plain.pty, LEAVE_BY_QUIT);

    plain.pty = player_start(LIST(KEYS)).pty;
    pty_wait_text(plain.pty, "Paused");
    pty_send(plain.pty, "p");
    pty_wait_text(plain.pty, daily_words_date(day).text);
    click_all(&plain, day, false);
    pty_wait_until(plain.pty, is_won, &day, "the win to be stored");
    pty_send(plain.pty, "C");
    pty_wait_text(plain.pty, "on a later day");
    assert_int_equal(stored(daily_today()).outcome, DAILY_UNPLAYED);
    (void)state;
}

static void the_calendar_shows_times_and_the_streak_and_takes_clicks(void **state)
{
    const struct plain plain = start();
    const int today = daily_today();
    const int last_month = today - daily_date(today).tm_mday; /* its last day */

    for (int day = last_month - 1; day < today; day++) {
        const struct daily_result win = {
            day, LEVEL_EXPERT, 1, day, day < last_month ? 77700 : 50000, DAILY_WON
        };

        assert_true(daily_store(&win, NULL));
    }
    player_choose(plain.pty, "Game > Level", "Daily calendar");
    pty_wait_text(plain.pty, "Streak 0");
    pty_click_text(plain.pty, "Expert");

    struct message streak;
    message_set(&streak, "Streak %d,", today - last_month + 1);
    pty_wait_text(plain.pty, streak.text);
    pty_key(plain.pty, K_DOWN);
    pty_key(plain.pty, K_HOME);
    player_wait_row(plain.pty, daily_words_date(last_month + 1).text, ": ");
    player_settle(plain.pty);

    const struct pty_point monday = player_find(plain.pty, "Mon");
    pty_click(plain.pty, EVENT_BUTTON_LEFT, monday.x, monday.y - 1); /* the month before */

    const struct pty_point tile = player_find(plain.pty, "77.7");
    pty_click(plain.pty, EVENT_BUTTON_LEFT, tile.x, tile.y);
    pty_wait_text(plain.pty, "won in 77.700 seconds");
    pty_click(plain.pty, EVENT_BUTTON_LEFT, tile.x, tile.y);
    player_wait_row(plain.pty, "Daily board of", "done in 77.700");
    (void)state;
}

static void a_graded_game_keeps_its_grade(void **state)
{
    struct pty *pty = player_start(LIST("--logic", "hard", "--seed", "1")).pty;

    pty_send(pty, " ");
    waiting_expect_saved(pty, "mines-1.game", "logic = hard");
    assert_contains(home_read(WAITING_FOLDER "mines-1.game"), "no-guess = true");
    (void)state;
}

static void mercy_spares_a_blind_first_click(void **state)
{
    struct plain plain =
        plain_start(PLAIN_EASY_BOARD, (struct pty_options){ .args = LIST("--mercy") });

    plain_click(&plain, EVENT_BUTTON_LEFT, 0, 0);
    waiting_expect_saved(plain.pty, "mines-1.game", "move = {open, 1, 1, 0}\nmercy = true");
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_win_is_shown_copied_and_counted_once),
        pty_test(a_restart_or_a_second_copy_is_only_practice),
        pty_test(a_short_calendar_scrolls_to_the_chosen_day),
        pty_test(a_past_day_is_chosen_by_keys_and_counts_when_it_is_resumed),
        pty_test(the_calendar_shows_times_and_the_streak_and_takes_clicks),
        pty_test(a_graded_game_keeps_its_grade),
        pty_test(mercy_spares_a_blind_first_click),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
