/* The history file, what is worked out from it, and the replays beside it. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mines/stats/archive.h"
#include "mines/stats/credit.h"
#include "mines/stats/tally.h"
#include "store/file/file.h"
#include "store/file/folder.h"
#include "support/fixture/career.h"
#include "support/fixture/home.h"
#include "support/test.h"

#define HEADING "sweepstone history 2\n"
#define LINE "1773489600 000017 9 9 10 12345 21 21 25 ordinary ranked won"

static const struct history_game loss = {
    .date = 1773489600, .ms = 777, .size = { 9, 9, 10 }, .tag = 5, .result = HISTORY_LOST
};

static bool store(struct history_game game, struct error *error)
{
    return history_store(&(struct history){ .games = &game, .count = 1 }, error);
}

static struct history load(void)
{
    struct history history = { 0 };
    struct error error;

    if (!history_load(&history, &error))
        fail_msg("%s", error.text);
    return history;
}

static void assert_counts(int games, int damaged)
{
    struct history history = load();

    assert_int_equal(history.count, games);
    assert_int_equal(history.damaged, damaged);
    history_free(&history);
}

static struct history load_sample(struct buffer *text)
{
    assert_true(file_read("tests/samples/history-v1", 4096, text, NULL));
    home_write(CAREER_FILE, text->data);
    return load();
}

static void the_frozen_sample_reads_and_is_written_back(void **state)
{
    (void)state;
    struct buffer text = { 0 };
    struct history history = load_sample(&text);

    assert_int_equal(history.count, 6);
    assert_int_equal(history.games[1].solved, 6);
    assert_int_equal(history.games[1].clicks, 8);
    assert_int_equal(history.games[4].ms, 61234);
    assert_true(history.games[4].no_guess);
    assert_int_equal(history.games[5].result, HISTORY_ABANDONED);
    assert_true(history_erase(NULL));
    assert_counts(0, 0);
    assert_true(history_store(&history, NULL));
    text.data[strlen("sweepstone history ")] = '2';
    assert_string_equal(home_read(CAREER_FILE), text.data);
    history_free(&history);
    buffer_free(&text);
}

static void adding_to_version_1_changes_only_its_heading(void **state)
{
    (void)state;
    home_write(CAREER_FILE, "sweepstone history 1\n" LINE "\ntorn");
    assert_true(store(loss, NULL));
    assert_string_equal(home_read(CAREER_FILE), HEADING LINE
                        "\ntorn\n1773489600 000005 9 9 10 777 0 0 0 ordinary unranked lost\n");
}

static void only_what_was_earned_is_counted(void **state)
{
    (void)state;
    struct buffer text = { 0 };

    assert_true(file_read("tests/samples/history-v2", 4096, &text, NULL));
    home_write(CAREER_FILE, text.data);
    assert_counts(8, 0);

    struct history history = load();
    struct tally tally = tally_of(&history, mines_category_of_level(LEVEL_BEGINNER, false));
    assert_int_equal(tally.count, 5);
    assert_int_equal(tally.played, 3);
    assert_int_equal(tally.wins, 2);
    assert_int_equal(tally.streak, 0);
    assert_int_equal(tally.best_streak, 2);
    assert_int_equal(tally.best, 12000);
    assert_int_equal(tally.mean, 12000);
    tally_free(&tally);

    tally = tally_of(&history, mines_category_of_level(LEVEL_BEGINNER, true));
    assert_int_equal(tally.count, 3);
    assert_int_equal(tally.played, 2);
    assert_int_equal(tally.streak, 2);
    tally_free(&tally);
    history_free(&history);
    buffer_free(&text);
}

static struct history_game facts_after(enum mines_unranked first, enum mines_unranked second)
{
    struct mines_session session = { 0 };

    mines_session_new(&session, loss.size, (struct mines_rules){ 0 }, NULL);
    mines_session_exclude(&session, first);
    mines_session_exclude(&session, second);

    const struct history_game game = mines_credit_facts(&session, 0, 1);
    mines_session_free(&session);
    return game;
}

static void one_reason_not_to_rank_hides_no_other(void **state)
{
    (void)state;
    assert_true(facts_after(UNRANKED_CRASH, UNRANKED_RETRIED).practice);
    assert_true(facts_after(UNRANKED_HELPED, UNRANKED_RETRIED).practice);
    assert_true(facts_after(UNRANKED_CRASH, UNRANKED_HELPED).helped);
    assert_true(facts_after(UNRANKED_DAILY, UNRANKED_HELPED).helped);
    assert_true(facts_after(UNRANKED_DAILY, UNRANKED_HELPED).daily);
}

static void unranked_wins_of_version_1_count_but_set_no_time(void **state)
{
    (void)state;
    struct buffer text = { 0 };
    struct history history = load_sample(&text);
    struct tally tally = tally_of(&history, mines_category_of_level(LEVEL_BEGINNER, false));

    assert_int_equal(tally.count, 4);
    assert_int_equal(tally.wins, 3);
    assert_int_equal(tally.streak, 2);
    assert_int_equal(tally.best_streak, 2);
    assert_int_equal(tally.best, 12345);
    assert_int_equal(tally.mean, 16173);
    assert_int_equal(tally.games[0]->ms, 20001);
    tally_free(&tally);

    tally = tally_of(&history, mines_category_of_level(LEVEL_EXPERT, false));
    assert_int_equal(tally.count, 0);
    tally_free(&tally);
    history_free(&history);
    buffer_free(&text);
}

static void each_custom_size_has_its_own_figures(void **state)
{
    (void)state;
    home_write(CAREER_FILE, HEADING "1 0 20 20 50 9000 9 9 9 ordinary ranked won\n"
                                    "2 0 10 10 10 1000 9 9 9 ordinary ranked won\n"
                                    "3 0 20 20 50 7000 9 9 9 ordinary ranked won\n"
                                    "4 0 10 10 10 500 9 1 1 ordinary ranked abandoned\n");

    struct history history = load();
    struct tally tally = tally_of(&history, mines_category_of_game(&history.games[0]));
    assert_int_equal(tally.streak, 2);
    assert_int_equal(tally.played, 2);
    assert_int_equal(tally.best, 7000);
    assert_int_equal(tally.mean, 8000);
    tally_free(&tally);
    history_free(&history);
}

static void a_file_torn_anywhere_loses_that_line_alone(void **state)
{
    (void)state;
    static const char text[] = HEADING LINE "\n";
    const size_t start = strlen(HEADING), whole = start + strlen(LINE);

    for (size_t length = 0; length < sizeof text; length++) {
        const int torn = length > start && length < whole;

        home_write_bytes(CAREER_FILE, text, length);
        assert_counts(length >= whole, torn);
        assert_true(store(loss, NULL));
        assert_counts(1 + (length >= whole), torn);
    }
}

static void damage_and_other_line_ends_cost_no_good_line(void **state)
{
    (void)state;
    static const char text[] =
        "\xEF\xBB\xBF\r\nSweepstone History 1\r\n\r\n  " LINE " \r\n"
        "1 0 9 9 10 99999999999999999999999 1 1 1 ordinary ranked won\n"
        "1 0 9 9 10 -5 1 1 1 ordinary ranked won\n" LINE " more\n" LINE "\n\0\0\0";

    home_write_bytes(CAREER_FILE, text, sizeof text - 1);
    assert_true(store(loss, NULL));
    assert_counts(3, 3);
}

static void a_newer_or_foreign_file_is_refused_and_left(void **state)
{
    (void)state;
    static const char *const cases[][2] = { { "sweepstone history 3\nwho knows", "newer" },
                                            { "my diary\n", "does not start" } };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct history history = { 0 };
        struct error error;

        home_write(CAREER_FILE, cases[i][0]);
        assert_false(history_load(&history, &error));
        assert_contains(error.text, "history:1: ");
        assert_false(store(loss, &error));
        assert_contains(error.text, cases[i][1]);
        assert_false(history_erase(&error));
        assert_string_equal(home_read(CAREER_FILE), cases[i][0]);
    }
}

static void assert_child_succeeds(void)
{
    int status = 0;

    assert_true(wait(&status) > 0);
    assert_int_equal(status, 0);
}

static void twenty_games_at_once_keep_every_line(void **state)
{
    (void)state;
    for (int i = 0; i < 20; i++) {
        if (fork() == 0)
            _exit(!store(loss, NULL) + !store(loss, NULL));
    }
    for (int i = 0; i < 20; i++)
        assert_child_succeeds();
    assert_counts(40, 0);
}

static void a_write_that_is_cut_short_is_taken_back(void **state)
{
    (void)state;
    home_write(CAREER_FILE, HEADING LINE "\n");
    if (fork() == 0) {
        const rlim_t room = sizeof HEADING LINE + 10;

        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){ room, room });
        _exit(store(loss, NULL));
    }
    assert_child_succeeds();
    assert_string_equal(home_read(CAREER_FILE), HEADING LINE "\n");
}

static void only_the_oldest_recent_replays_are_removed(void **state)
{
    (void)state;
    struct buffer text = { 0 };

    for (int i = 0; i <= ARCHIVE_RECENT_MAX; i++) {
        buffer_clear(&text);
        buffer_printf(&text, CAREER_DATA "replays/recent/20300101-000000-%06d.sweep", i);
        home_write(text.data, "");
    }
    home_write(CAREER_DATA "replays/recent/0-my-favourite.sweep", "");
    assert_null(archive_find(SHELF_RECENT, &loss));
    assert_true(archive_store(SHELF_TOP_TEN, &loss, &text, NULL));
    assert_true(archive_store(SHELF_RECENT, &loss, &text, NULL));

    struct folder folder = folder_read(home_path(CAREER_DATA "replays/recent"));
    assert_int_equal(folder.count, ARCHIVE_RECENT_MAX + 1);
    assert_string_equal(folder.names[0], "0-my-favourite.sweep");
    assert_string_equal(folder.names[1], "20260314-120000-000005.sweep");
    assert_string_equal(folder.names[2], "20300101-000000-000002.sweep");
    assert_true(home_has(CAREER_DATA "replays/top-ten/beginner-20260314-120000-777.sweep"));
    folder_free(&folder);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(the_frozen_sample_reads_and_is_written_back),
        home_test(adding_to_version_1_changes_only_its_heading),
        home_test(only_what_was_earned_is_counted),
        home_test(one_reason_not_to_rank_hides_no_other),
        home_test(unranked_wins_of_version_1_count_but_set_no_time),
        home_test(each_custom_size_has_its_own_figures),
        home_test(a_file_torn_anywhere_loses_that_line_alone),
        home_test(damage_and_other_line_ends_cost_no_good_line),
        home_test(a_newer_or_foreign_file_is_refused_and_left),
        home_test(twenty_games_at_once_keep_every_line),
        home_test(a_write_that_is_cut_short_is_taken_back),
        home_test(only_the_oldest_recent_replays_are_removed),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
