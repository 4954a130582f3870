/*
 * Every way of storing a file meets every fault, at each of its calls in turn. What it leaves is
 * held against the home as it was before, and as an undisturbed attempt leaves it.
 */
#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "faults/fault.h"
#include "gomoku/format/files.h"
#include "gomoku/records.h"
#include "mines/daily.h"
#include "mines/format/formats.h"
#include "mines/lessons/scores.h"
#include "mines/stats/archive.h"
#include "mines/stats/records.h"
#include "store/save_slot.h"
#include "support/fixture/career.h"
#include "support/fixture/home.h"
#include "support/fixture/stones.h"
#include "support/fixture/waiting.h"
#include "support/test.h"
#include "ui/settings.h"

#define CONFIG ".config/sweepstone/"
#define RECORDS CONFIG "records.conf"
#define OLD_RECORDS "version = 1\nmines-expert = {61234, 1773489600, 'Deep'}\n"
#define OLD_HISTORY "sweepstone history 2\n"
#define OLD_DAILY "sweepstone daily 1\n20000 beginner 11 20000 0 begun\n"
#define OLD_SCORES "sweepstone-lessons = 1\nlesson = {1-2-1, 4, 1, 12500, '--+-'}\n"
#define OLD_WAITING                                                                                \
    "sweepstone-waiting = 1\nclosed = true\ncrashed = false\nfrom-file = false\ncounted = 0\n"     \
    "column = 1\nrow = 1\nsweepstone-mines = 1\n"

enum { GAMES = 20 };
enum { EXIT_FAILED = 1, EXIT_STRUCK = 2, EXIT_SILENT = 4 }; /* bits */

static const struct history_game game = { .size = { 9, 9, 10 }, .bbbv = 5, .result = HISTORY_LOST };

static bool store_setting(const char *path, struct error *error)
{
    static const char *const change[] = { "theme=dark" };
    struct settings settings;

    (void)path;
    settings_load(&settings, &(struct settings_request){ NULL, change, 1 }, error);
    return settings_save(&settings, "theme", error);
}

static bool store_mines_win(const char *path, struct error *error)
{
    struct mines_records records = { 0 };
    int place = 0;

    (void)path;
    mines_records_enter(&records, mines_category_of_level(LEVEL_BEGINNER, false),
                        top_ten_row(1234, 1, "Ada"), &place, error);
    return !top_ten_has_unsaved(&records.tables[LEVEL_BEGINNER]);
}

static struct gomoku_session gomoku_win(void)
{
    struct gomoku_session session = stones_session(MODE_COMPUTER, STONE_BLACK);

    gomoku_session_fight(&session, NULL);
    stones_play(&session, FIRST_WINS, 0);
    return session;
}

static bool store_gomoku_win(const char *path, struct error *error)
{
    const struct gomoku_session session = gomoku_win();
    struct gomoku_records records = { 0 };
    int place = 0;

    (void)path;
    return stones_store_win(&records, &session, &place, error);
}

static struct buffer some_text(void)
{
    struct buffer text = { 0 };

    buffer_add_text(&text, OLD_WAITING "player = Ada\n");
    return text;
}

static bool accept_game(void *context, const struct waiting_note *note, const char *text,
                        const char *name, struct error *error)
{
    (void)context, (void)note, (void)text, (void)name, (void)error;
    return true;
}

static bool store_waiting(const char *path, struct error *error)
{
    static const struct save_slot_kind kind = { "mines", 1 };
    const struct buffer text = some_text();
    struct save_slot slot;

    (void)path;
    save_slot_open(&slot, &kind);
    save_slot_resume(&slot, accept_game, NULL, error);

    const bool done = save_slot_store(&slot, &text, NULL, error);
    save_slot_close(&slot);
    return done;
}

static bool store_history(const char *path, struct error *error)
{
    struct history fresh = { 0 };

    (void)path;
    history_add(&fresh, &game);
    return history_store(&fresh, error);
}

static bool erase_history(const char *path, struct error *error)
{
    (void)path;
    return history_erase(error);
}

static bool store_daily(const char *path, struct error *error)
{
    static const struct daily_result win = { 20000, LEVEL_BEGINNER, 11, 20000, 12345, DAILY_WON };

    (void)path;
    return daily_store(&win, error);
}

static bool store_answer(const char *path, struct error *error)
{
    static const struct lesson_answer answer = { .lesson = 1, .right = true, .ms = 900 };
    struct lesson_scores scores;

    (void)path;
    return scores_store(&answer, 1, &scores, error) != SCORES_FAILED;
}

static bool store_replay(const char *path, struct error *error)
{
    const struct buffer text = some_text();

    return archive_store(strstr(path, "top-ten") ? SHELF_TOP_TEN : SHELF_RECENT, &game, &text,
                         error);
}

static bool save_gomoku(const char *path, struct error *error)
{
    const struct gomoku_session session = gomoku_win();

    return gomoku_format_save(&session, 0, path, error);
}

/* As Export and `convert` do. */
static bool export_mines(const char *path, struct error *error)
{
    struct mines_replay replay = { 0 };

    return formats_load("tests/samples/game-v1.sweep", &replay, error) &&
           formats_save(&replay, path, error);
}

/* Each `store` runs in a process of its own, which ends without freeing anything. */
static const struct way {
    const char *name, *file;
    const char *old; /* NULL if the file is new */
    bool (*store)(const char *path, struct error *error);
    bool appends;
} ways[] = {
    { "first setting", CONFIG "sweepstone.conf", NULL, store_setting, false },
    { "setting", CONFIG "sweepstone.conf", "# mine\nmarks = false\n", store_setting, false },
    { "first record", RECORDS, NULL, store_mines_win, false },
    { "Minesweeper record", RECORDS, OLD_RECORDS, store_mines_win, false },
    { "Gomoku record", RECORDS, OLD_RECORDS, store_gomoku_win, false },
    { "damaged records", RECORDS, OLD_RECORDS "}{\n", store_mines_win, false },
    { "first waiting game", WAITING_FOLDER "mines-1.game", NULL, store_waiting, false },
    { "waiting game", WAITING_FOLDER "mines-1.game", OLD_WAITING, store_waiting, false },
    { "first history", CAREER_FILE, NULL, store_history, false },
    { "history", CAREER_FILE, OLD_HISTORY, store_history, true },
    { "upgraded history", CAREER_FILE, "sweepstone history 1\nold\n", store_history, false },
    { "erased history", CAREER_FILE, OLD_HISTORY "old\n", erase_history, false },
    { "first daily result", CAREER_DATA "daily", NULL, store_daily, false },
    { "daily result", CAREER_DATA "daily", OLD_DAILY, store_daily, true },
    { "first lesson score", CAREER_DATA "lessons", NULL, store_answer, false },
    { "lesson score", CAREER_DATA "lessons", OLD_SCORES, store_answer, false },
    { "damaged lesson scores", CAREER_DATA "lessons", OLD_SCORES "}{\n", store_answer, false },
    { "recent replay", CAREER_DATA "replays/recent/19700101-000000-000000.sweep", NULL,
      store_replay, false },
    { "top-ten replay", CAREER_DATA "replays/top-ten/beginner-19700101-000000-0.sweep", NULL,
      store_replay, false },
    { "saved game", "out/one.gomoku", "old\n", save_gomoku, false },
    { "saved .psq", "out/one.psq", NULL, save_gomoku, false },
    { "exported .sweep", "out/one.sweep", "old\n", export_mines, false },
    { "exported .rawvf", "out/one.rawvf", NULL, export_mines, false },
    { "exported .mbf", "out/one.mbf", "old\n", export_mines, false },
    { "exported .mine", "out/one.mine", "old\n", export_mines, false },
};

/* Returns the exit's bits. A kill counts as a failure, and a negative `spared` spares all. */
static int attempt(const struct way *way, enum fault fault, int spared)
{
    const char *path = home_path(way->file);
    const pid_t child = fork();
    int status = 0;

    if (child == 0) {
        struct error error = { "" };

        fault_arm(fault, spared);

        const bool done = way->store(path, &error);
        const bool told = strstr(error.text, fault == FAULT_FULL ? "No space" : "error");
        _exit((done ? 0 : EXIT_FAILED) | (fault_struck() ? EXIT_STRUCK : 0) |
              (done || told ? 0 : EXIT_SILENT));
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    if (WIFEXITED(status))
        return WEXITSTATUS(status);
    assert_int_equal(WTERMSIG(status), SIGKILL);
    return EXIT_FAILED | EXIT_STRUCK;
}

/* In hexadecimal, since not every file is text; "none" if it is absent. To be freed. */
static char *content(const char *file)
{
    FILE *stream = fopen(home_path(file), "rb");
    struct buffer text = { 0 };

    buffer_add_text(&text, stream ? "=" : "none");
    for (int c; stream && (c = getc(stream)) != EOF;)
        buffer_printf(&text, "%02x", (unsigned)c);
    if (stream)
        fclose(stream);
    return text.data;
}

/* How many files stand beside this one, hidden ones included. */
static int neighbours(const char *file)
{
    struct buffer folder = { 0 };
    const char *name = strrchr(file, '/') + 1;
    int count = 0;

    buffer_printf(&folder, "%.*s", (int)(name - file), file);

    DIR *stream = opendir(home_path(folder.data));
    assert_non_null(stream);
    for (const struct dirent *entry; (entry = readdir(stream));)
        count += entry->d_name[strspn(entry->d_name, ".")] && strcmp(entry->d_name, name) != 0;
    closedir(stream);
    buffer_free(&folder);
    return count;
}

static void prepare(const struct way *way)
{
    home_setup(NULL);
    if (way->old)
        home_write(way->file, way->old);
}

struct expected {
    char *before, *after;
    int neighbours;
};

/* A kill in mid-line tears that line of a log, and no other. Its readers pass over it. */
static bool is_torn(const struct way *way, const struct expected *expected, const char *found)
{
    return way->appends && strlen(found) > strlen(expected->before) &&
           strncmp(found, expected->after, strlen(found)) == 0;
}

/* False once `spared` is past the last call. */
static bool check_fault(const struct way *way, const struct expected *expected, enum fault fault,
                        int spared)
{
    prepare(way);

    const int outcome = attempt(way, fault, spared);
    char *found = content(way->file);
    const bool is_old = strcmp(found, expected->before) == 0;
    const bool is_new = strcmp(found, expected->after) == 0;
    const bool whole = fault == FAULT_KILL     ? is_old || is_new || is_torn(way, expected, found)
                       : outcome & EXIT_FAILED ? is_old
                                               : is_new;

    free(found);
    if (!whole || outcome & EXIT_SILENT)
        fail_msg("fault %d at call %d: %s", fault, spared, whole ? "not told" : "wrong content");

    /* A waiting game that could not be saved again keeps the mark of having been resumed. */
    const int marks = is_old && home_has(WAITING_FOLDER "mines-1.resumed");
    if (fault != FAULT_KILL)
        assert_in_range(neighbours(way->file) - marks, 0, expected->neighbours);

    /* The next attempt succeeds, and clears away whatever this one left. */
    assert_int_equal(attempt(way, FAULT_ERROR, -1), 0);
    if (neighbours(way->file) != expected->neighbours)
        fail_msg("fault %d at call %d: litter", fault, spared);
    if (expected->neighbours) {
        char copy[128];

        snprintf(copy, sizeof copy, "%s.damaged", way->file);
        assert_string_equal(home_read(copy), way->old);
    }
    return outcome & EXIT_STRUCK;
}

static void survives_every_fault(void **state)
{
    const struct way *way = *state;
    struct expected expected;

    prepare(way);
    expected.before = content(way->file);
    assert_int_equal(attempt(way, FAULT_ERROR, -1), 0);
    expected.after = content(way->file);
    expected.neighbours = neighbours(way->file);
    assert_string_not_equal(expected.before, expected.after);

    for (enum fault fault = FAULT_ERROR; fault <= FAULT_KILL; fault++) {
        int calls = 0;

        while (check_fault(way, &expected, fault, calls))
            calls++;
        assert_true(calls >= 3);
    }
    free(expected.before);
    free(expected.after);
}

/* Half of them win at Minesweeper and half at Gomoku, and all add to Gomoku's tally. */
static bool store_among_others(int number)
{
    struct mines_records mines = { 0 };
    struct gomoku_records gomoku = { 0 };
    struct gomoku_session session = gomoku_win();
    int place = 0;

    session.watch.banked = number / 2;
    if (!stones_store_result(&gomoku, &session, NULL) || !store_history(NULL, NULL))
        return false;
    fault_arm(FAULT_SLOW, 0);
    if (number % 2)
        return stones_store_win(&gomoku, &session, &place, NULL);
    return mines_records_enter(&mines, mines_category_of_level(LEVEL_EXPERT, false),
                               top_ten_row(number / 2, 1, "Ada"), &place, NULL);
}

static void twenty_games_at_a_slow_disk_keep_every_record(void **state)
{
    struct mines_records mines = { 0 };
    struct gomoku_records gomoku = { 0 };
    struct history history = { 0 };
    int gate[2], status = 0;

    (void)state;
    assert_int_equal(pipe(gate), 0);
    for (int number = 0; number < GAMES; number++) {
        if (fork() != 0)
            continue;
        close(gate[1]);
        _exit(read(gate[0], &status, 1) != 0 || !store_among_others(number));
    }
    close(gate[0]);
    close(gate[1]);
    while (wait(&status) > 0)
        assert_int_equal(status, 0);

    assert_true(mines_records_load(&mines, NULL) && gomoku_records_load(&gomoku, NULL));
    for (int i = 0; i < GAMES / 2; i++) {
        assert_int_equal(mines.tables[LEVEL_EXPERT].rows[i].ms, i);
        assert_int_equal(gomoku.top_tens[2].rows[i].ms, i);
    }
    assert_int_equal(gomoku.progress.tallies[2].wins, GAMES);
    assert_true(history_load(&history, NULL));
    assert_int_equal(history.count, GAMES);
    assert_int_equal(neighbours(RECORDS), 0);
    history_free(&history);
}

int main(void)
{
    struct way copies[COUNT_OF(ways)];
    struct CMUnitTest tests[COUNT_OF(ways) + 1] = {
        home_test(twenty_games_at_a_slow_disk_keep_every_record),
    };

    for (int i = 0; i < COUNT_OF(ways); i++) {
        copies[i] = ways[i];
        tests[i + 1] = (struct CMUnitTest){ ways[i].name, survives_every_fault, NULL, home_teardown,
                                            &copies[i] };
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
