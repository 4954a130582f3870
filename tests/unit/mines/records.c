/* The top tens and the file that holds them. */
#include <sys/wait.h>
#include <unistd.h>

#include "mines/stats/records.h"
#include "store/file/file.h"
#include "support/fixture/home.h"
#include "support/test.h"

#define RECORDS ".config/sweepstone/records.conf"

static struct mines_records loaded(void)
{
    struct mines_records records = { 0 };

    assert_true(mines_records_load(&records, NULL));
    return records;
}

static int add(struct mines_records *records, enum mines_level level, int64_t ms, const char *name)
{
    int place = 0;

    assert_true(mines_records_enter(records, mines_category_of_level(level, false),
                                    top_ten_row(ms, 1, name), &place, NULL));
    return place;
}

static void the_frozen_sample_is_read_and_written_alike(void **state)
{
    struct buffer sample = { 0 };

    assert_true(file_read("tests/samples/records-v1.conf", KEYVAL_FILE_MAX, &sample, NULL));
    home_write(RECORDS, sample.data);

    struct mines_records records = loaded();
    assert_string_equal(records.tables[LEVEL_BEGINNER].rows[0].name, "张'${HOME}");
    assert_string_equal(records.tables[LEVEL_BEGINNER].rows[1].name, "back\\slash # \"x\"");
    assert_string_equal(top_ten_text(&records.tables[LEVEL_EXPERT].rows[0]).seconds, "61.234");

    assert_string_equal(
        mines_records_table(&records, mines_category_of_level(LEVEL_BEGINNER, true))->rows[0].name,
        "Di");

    int place = TOP_TEN_UNPLACED;
    assert_true(mines_records_enter(&records, mines_category_of_level(LEVEL_EXPERT, true),
                                    top_ten_row(70000, 1, "Bo"), &place, NULL));
    assert_int_equal(place, 0);
    buffer_add_text(&sample, "mines-no-guess-expert = {70000, 1, 'Bo'}\n");
    assert_string_equal(home_read(RECORDS), sample.data);
    buffer_free(&sample);
    (void)state;
}

static void ten_are_kept_and_a_tie_goes_to_the_earlier(void **state)
{
    struct mines_records records = { 0 };

    for (int ms = 110; ms >= 10; ms -= 10)
        assert_int_equal(add(&records, LEVEL_BEGINNER, ms, ""), 0);
    assert_int_equal(
        top_ten_place(mines_records_table(&records, mines_category_of_level(LEVEL_BEGINNER, false)),
                      0, 99),
        9);
    assert_int_equal(add(&records, LEVEL_BEGINNER, 100, ""), TOP_TEN_UNPLACED);
    assert_int_equal(add(&records, LEVEL_BEGINNER, 10, "\033abcdefghijklmnopqrstuvwxyz123456"), 1);

    records = loaded();
    assert_int_equal(records.tables[LEVEL_BEGINNER].count, TOP_TEN);
    assert_string_equal(records.tables[LEVEL_BEGINNER].rows[1].name,
                        "?abcdefghijklmnopqrstuvwxyz12345");
    (void)state;
}

/* Fills the table with times of 10 to 100 ms, then stores a win of 5 ms by Ada. */
static struct top_ten_row push_out_the_tenth(struct mines_records *records)
{
    for (int ms = 10; ms <= 100; ms += 10)
        add(records, LEVEL_BEGINNER, ms, "Old");
    add(records, LEVEL_BEGINNER, 5, "Ada");
    assert_null(strstr(home_read(RECORDS), "{100, "));
    return records->tables[LEVEL_BEGINNER].rows[0];
}

static void a_stored_win_is_renamed(void **state)
{
    struct mines_records records = { 0 };
    const struct top_ten_row win = push_out_the_tenth(&records);

    assert_int_equal(top_ten_rename(&records.tables[LEVEL_BEGINNER], &win, "Bo"), 0);
    assert_true(mines_records_load(&records, NULL));
    assert_true(mines_records_flush(&records, NULL));
    assert_contains(home_read(RECORDS), "{5, 1, 'Bo'}");
    assert_contains(home_read(RECORDS), "{90, 1, 'Old'}");
    assert_null(strstr(home_read(RECORDS), "Ada"));
    (void)state;
}

static void a_withdrawn_win_gives_back_the_row_that_it_pushed_out(void **state)
{
    struct mines_records records = { 0 };
    const struct top_ten_row win = push_out_the_tenth(&records);

    assert_true(mines_records_load(&records, NULL));
    top_ten_withdraw(&records.tables[LEVEL_BEGINNER], &win);
    assert_true(mines_records_flush(&records, NULL));
    records = loaded();
    for (int i = 0; i < TOP_TEN; i++)
        assert_int_equal(records.tables[LEVEL_BEGINNER].rows[i].ms, 10 + 10 * i);
    (void)state;
}

static void the_lines_of_other_owners_survive(void **state)
{
    struct mines_records records = { 0 };

    home_write(RECORDS, "version = 1\nmines-expert-other = {1, 'x'}\nladder = 3\n");
    add(&records, LEVEL_EXPERT, 5, "Ann");
    assert_true(mines_records_reset(&records, NULL));
    assert_int_equal(records.tables[LEVEL_EXPERT].count, 0);
    assert_null(strstr(home_read(RECORDS), "Ann"));
    assert_contains(home_read(RECORDS), "\nmines-expert-other = {1, 'x'}\nladder = 3\n");
    (void)state;
}

static void a_damaged_file_is_set_aside(void **state)
{
    static const char torn[] =
        "version = 1\nmines-expert = {1, 2, 'Ann'}\nmines-expert = {3, 4, 'B";
    struct mines_records records = { 0 };
    struct error error;
    int place = 0;

    home_write(RECORDS ".damaged", "earlier");
    home_write(RECORDS, torn);
    assert_false(mines_records_load(&records, &error));
    assert_contains(error.text, "records.conf:3: damaged");
    assert_false(mines_records_enter(&records, mines_category_of_level(LEVEL_EXPERT, false),
                                     top_ten_row(9, 9, "Cy"), &place, &error));
    assert_contains(error.text, "records.conf.damaged-2");
    assert_string_equal(home_read(RECORDS ".damaged"), "earlier");
    assert_string_equal(home_read(RECORDS ".damaged-2"), torn);
    assert_int_equal(loaded().tables[LEVEL_EXPERT].count, 2);
    (void)state;
}

static void a_newer_file_is_left_alone_and_the_win_waits(void **state)
{
    static const char newer[] = "version = 2\nsection {\n";
    struct mines_records records = { 0 };
    struct error error;
    int place = TOP_TEN_UNPLACED;

    home_write(RECORDS, newer);
    assert_false(mines_records_enter(&records, mines_category_of_level(LEVEL_EXPERT, false),
                                     top_ten_row(9, 9, "Ann"), &place, &error));
    assert_contains(error.text, "newer");
    assert_int_equal(place, 0);
    assert_false(mines_records_reset(&records, NULL));
    assert_string_equal(home_read(RECORDS), newer);

    assert_int_equal(unlink(home_path(RECORDS)), 0);
    assert_true(mines_records_load(&records, NULL));
    add(&records, LEVEL_EXPERT, 10, "Bo");
    add(&records, LEVEL_EXPERT, 11, "Cy");
    assert_int_equal(loaded().tables[LEVEL_EXPERT].count, 3);
    (void)state;
}

static void without_a_folder_the_table_lives_in_memory(void **state)
{
    struct mines_records records = { 0 };
    struct error error;
    int place = 0;

    home_write(".config", "a file in the way");
    assert_false(mines_records_enter(&records, mines_category_of_level(LEVEL_EXPERT, false),
                                     top_ten_row(9, 9, "Ann"), &place, &error));
    assert_contains(error.text, "cannot be written");
    assert_true(mines_records_load(&records, NULL));
    assert_string_equal(records.tables[LEVEL_EXPERT].rows[0].name, "Ann");
    (void)state;
}

static void twenty_games_at_once_keep_every_record(void **state)
{
    int gate[2];
    int status = 0;

    assert_int_equal(pipe(gate), 0);
    for (int game = 0; game < 2 * TOP_TEN; game++) {
        struct mines_records records = { 0 };
        int place = 0;

        if (fork() != 0)
            continue;
        close(gate[1]);
        _exit(read(gate[0], &place, 1) != 0 ||
              !mines_records_enter(&records,
                                   mines_category_of_level((enum mines_level)(game % 2), false),
                                   top_ten_row(game, 1, ""), &place, NULL));
    }
    close(gate[0]);
    close(gate[1]);
    while (wait(&status) > 0)
        assert_int_equal(status, 0);

    const struct mines_records records = loaded();
    for (int game = 0; game < 2 * TOP_TEN; game++)
        assert_int_equal(records.tables[game % 2].rows[game / 2].ms, game);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_frozen_sample_is_read_and_written_alike),
        home_test(ten_are_kept_and_a_tie_goes_to_the_earlier),
        home_test(a_stored_win_is_renamed),
        home_test(a_withdrawn_win_gives_back_the_row_that_it_pushed_out),
        home_test(the_lines_of_other_owners_survive),
        home_test(a_damaged_file_is_set_aside),
        home_test(a_newer_file_is_left_alone_and_the_win_waits),
        home_test(without_a_folder_the_table_lives_in_memory),
        home_test(twenty_games_at_once_keep_every_record),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
