/* The log of the daily boards: which attempt counts, and the streak. */
#include "mines/daily.h"

#include "store/file/file.h"
#include "support/fixture/career.h"
#include "support/fixture/home.h"
#include "support/test.h"

#define DAILY_FILE CAREER_DATA "daily"

static struct daily_log loaded(void)
{
    struct daily_log log = { 0 };

    assert_true(daily_load(&log, NULL));
    return log;
}

static struct daily_log sample(void)
{
    struct buffer text = { 0 };

    assert_true(file_read("tests/samples/daily-v1", 4096, &text, NULL));
    home_write(DAILY_FILE, text.data);
    buffer_free(&text);
    return loaded();
}

static void assert_result(const struct daily_log *log, enum mines_level level, int day,
                          enum daily_outcome outcome, int64_t ms)
{
    assert_int_equal(daily_find(log, level, day).outcome, outcome);
    assert_int_equal(daily_find(log, level, day).ms, ms);
}

static void the_first_ending_of_the_first_attempt_counts(void **state)
{
    struct daily_log log = sample();

    assert_result(&log, LEVEL_BEGINNER, 20000, DAILY_WON, 12345);
    assert_result(&log, LEVEL_BEGINNER, 20001, DAILY_WON, 23456);
    assert_result(&log, LEVEL_BEGINNER, 20003, DAILY_LOST, 700);
    assert_result(&log, LEVEL_EXPERT, 20002, DAILY_BEGUN, 0);
    assert_result(&log, LEVEL_EXPERT, 20003, DAILY_UNPLAYED, 0);
    assert_result(&log, LEVEL_INTERMEDIATE, 20005, DAILY_HELPED, 60000);
    daily_free(&log);
    (void)state;
}

/* Day 20001 was finished after midnight, and day 20004 was not begun until the day after. */
static void a_streak_is_of_boards_begun_on_their_day_and_won(void **state)
{
    static const int streaks[] = { 1, 2, 3, 0, 0, 1, 1, 0 };
    struct daily_log log = sample();

    for (int i = 0; i < 8; i++)
        assert_int_equal(daily_streak(&log, LEVEL_BEGINNER, 20000 + i).current, streaks[i]);
    assert_int_equal(daily_streak(&log, LEVEL_BEGINNER, 20007).best, 3);
    assert_int_equal(daily_streak(&log, LEVEL_INTERMEDIATE, 20005).best, 0);
    daily_free(&log);
    (void)state;
}

static void damage_is_skipped_and_a_newer_file_is_left_alone(void **state)
{
    const struct daily_result win = { 7, LEVEL_EXPERT, 3, 7, 500, DAILY_WON };
    struct error error;

    home_write(DAILY_FILE, "\xef\xbb\xbfsweepstone daily 1\r\n\r\n5 Expert 1 5 9 WON\r\n"
                           "6 custom 1 6 9 won\r\n-1 expert 1 6 9 won\r\n7 expert 2 7 9 lo");
    assert_true(daily_store(&win, NULL));

    struct daily_log log = loaded();
    assert_int_equal(log.count, 2);
    assert_result(&log, LEVEL_EXPERT, 5, DAILY_WON, 9);
    assert_result(&log, LEVEL_EXPERT, 7, DAILY_WON, 500);

    home_write(DAILY_FILE, "sweepstone daily 2\n");
    assert_false(daily_load(&log, &error));
    assert_false(daily_store(&win, &error));
    assert_string_equal(home_read(DAILY_FILE), "sweepstone daily 2\n");
    (void)state;
}

static void a_restart_is_a_retry_once_a_cell_is_open_and_remembers_help(void **state)
{
    const struct generate_request request = generate_daily(LEVEL_EXPERT, 0);
    struct mines_session session = { 0 };
    struct mines_field field;

    assert_true(generate_no_guess(request, NULL, &field));
    mines_session_new_no_guess(&session, field.size, (struct mines_rules){ 0 }, NULL);
    mines_session_exclude(&session, UNRANKED_DAILY);
    mines_session_lay(&session, &field, request.first);
    session.day = 9;
    mines_session_exclude(&session, UNRANKED_HELPED);
    mines_session_retry(&session);
    assert_int_equal(session.excluded, UNRANKED_DAILY);
    for (int cell = 0; cell < mines_size_cells(field.size); cell++)
        if (!field.mine[cell])
            mines_session_play(&session, (struct mines_move){ MOVE_OPEN, cell }, 0);
    assert_int_equal(daily_result_of(&session, 10).outcome, DAILY_HELPED);
    mines_session_retry(&session);
    assert_int_equal(session.excluded, UNRANKED_RETRIED);
    assert_true(session.helped);
    assert_int_equal(session.day, 9);
    mines_session_free(&session);
    mines_field_free(&field);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_first_ending_of_the_first_attempt_counts),
        home_test(a_streak_is_of_boards_begun_on_their_day_and_won),
        home_test(damage_is_skipped_and_a_newer_file_is_left_alone),
        cmocka_unit_test(a_restart_is_a_retry_once_a_cell_is_open_and_remembers_help),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
