/* records.conf, as either game reads and rewrites it, the history and the daily results. */
#include "mines/stats/records.h"

#include <inttypes.h>
#include <unistd.h>

#include "gomoku/records.h"
#include "mines/daily.h"
#include "mines/stats/tally.h"
#include "support/fixture/career.h"
#include "support/fixture/stones.h"
#include "support/fuzz.h"

#define RECORDS_FILE ".config/sweepstone/records.conf"

enum reader { MINES_WRITES, GOMOKU_WRITES, HISTORY, DAILY, READERS };

struct records {
    struct mines_records mines;
    struct gomoku_records gomoku;
};

void fuzz_sow(void)
{
    for (enum reader reader = MINES_WRITES; reader <= GOMOKU_WRITES; reader++) {
        fuzz_seed_sample(reader, "records-v1.conf");
        fuzz_seed_sample(reader, "records-mines-v2.conf");
        fuzz_seed_sample(reader, "records-gomoku-v1.conf");
    }
    fuzz_seed_sample(HISTORY, "history-v1");
    fuzz_seed_sample(HISTORY, "history-v2-rules");
    fuzz_seed_sample(DAILY, "daily-v1");
}

static bool told(bool done, const struct error *error)
{
    if (!done)
        fuzz_assert_reason(error->text);
    return done;
}

static void describe_table(const struct top_ten *table, struct buffer *out)
{
    assert_in_range(table->count, 0, TOP_TEN);
    for (const struct top_ten_row *row = table->rows; row < table->rows + table->count; row++) {
        const struct top_ten_text text = top_ten_text(row);

        fuzz_assert_printable(row->name);
        fuzz_assert_printable(text.date);
        buffer_printf(out, "%d %s %" PRId64 " %d %s\n", row->moves, text.seconds, row->date,
                      row->rule, row->name);
    }
    buffer_add_char(out, '\n');
}

static void describe(const struct records *records, struct buffer *out)
{
    const struct gomoku_progress *progress = &records->gomoku.progress;

    for (int i = 0; i < MINES_TABLES; i++)
        describe_table(&records->mines.tables[i], out);
    for (int i = 0; i < GOMOKU_TOP_TENS; i++) {
        const struct gomoku_tally *tally = &progress->tallies[i];

        describe_table(&records->gomoku.top_tens[i], out);
        buffer_printf(out, "%d %d %d\n", tally->wins, tally->losses, tally->draws);
    }
    assert_in_range(gomoku_records_handicap(&records->gomoku), 1, GOMOKU_HANDICAP_MAX);
    buffer_printf(out, "%d %d %d %d\n", progress->beaten, gomoku_records_handicap(&records->gomoku),
                  progress->setup_wins, gomoku_records_solved(&records->gomoku));
}

static void load(struct records *records)
{
    struct error error = { "" };

    *records = (struct records){ 0 };
    told(mines_records_load(&records->mines, &error), &error);
    told(gomoku_records_load(&records->gomoku, &error), &error);
}

/* Storing a result adds it, and changes nothing else that could be read, of either game. */
static void try_records(enum reader reader)
{
    static struct records known, stored;
    struct buffer expected = { 0 }, found = { 0 };
    struct error error = { "" };
    int place;

    load(&known);
    if (reader == MINES_WRITES) {
        told(mines_records_enter(&known.mines, mines_category_of_level(LEVEL_EXPERT, false),
                                 top_ten_row(5000, 1, "Ann"), &place, &error),
             &error);
    } else {
        struct gomoku_session session = stones_session(MODE_COMPUTER, STONE_BLACK);

        stones_play(&session, FIRST_WINS, 0);
        told(stones_store_result(&known.gomoku, &session, &error), &error);
    }
    describe(&known, &expected);
    load(&stored);
    describe(&stored, &found);
    if (!strstr(error.text, "needs a newer Sweepstone"))
        assert_string_equal(found.data, expected.data);
    unlink(fuzz_path(RECORDS_FILE ".damaged"));
    buffer_free(&expected);
    buffer_free(&found);
}

static void assert_same_game(const struct history_game *a, const struct history_game *b)
{
    assert_memory_equal(a, b, offsetof(struct history_game, ranked));
    assert_int_equal(a->ranked, b->ranked);
}

/* Storing the games again, after whatever the file ended in, gives each of them twice. */
static void try_history(void)
{
    struct history once = { 0 }, twice = { 0 };
    struct error error = { "" };

    if (told(history_load(&once, &error), &error)) {
        for (enum mines_level level = 0; level <= LEVEL_CUSTOM; level++) {
            struct tally tally = tally_of(&once, mines_category_of_level(level, false));

            assert_true(tally.best <= tally.mean && tally.best_streak <= tally.wins);
            tally_free(&tally);
        }
        assert_true(history_store(&once, NULL) && history_load(&twice, NULL));
        assert_int_equal(twice.count, 2 * once.count);
        for (int i = 0; i < twice.count; i++)
            assert_same_game(&twice.games[i], &once.games[i % once.count]);
    }
    history_free(&once);
    history_free(&twice);
}

/* A line that is added, after whatever the file ended in, is read back. */
static void try_daily(void)
{
    const struct daily_result win = { 20001, LEVEL_BEGINNER, 1, 20001, 5000, DAILY_WON };
    struct daily_log log = { 0 };
    struct error error = { "" };

    if (told(daily_load(&log, &error), &error)) {
        const struct daily_streak streak = daily_streak(&log, win.level, win.day);
        const int count = log.count;

        assert_true(streak.current <= streak.best && streak.best <= count);
        assert_true(daily_store(&win, NULL) && daily_load(&log, NULL));
        assert_int_equal(log.count, count + 1);
    }
    daily_free(&log);
}

void fuzz_try(int choice, const char *bytes, size_t length)
{
    const enum reader reader = (enum reader)(choice % READERS);

    if (reader == DAILY) {
        fuzz_write(CAREER_DATA "daily", bytes, length);
        try_daily();
    } else if (reader == HISTORY) {
        fuzz_write(CAREER_FILE, bytes, length);
        try_history();
    } else {
        fuzz_write(RECORDS_FILE, bytes, length);
        try_records(reader);
    }
}
