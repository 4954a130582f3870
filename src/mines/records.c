/* A record is the line `mines-LEVEL = {MILLISECONDS, DATE, 'NAME'}`. */
#include "mines/records.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#define KEY_PREFIX "mines-"
#define LAST_DATE INT64_C(253402300799) /* the end of the year 9999 */

enum { VALUE_MS, VALUE_DATE, VALUE_NAME, VALUE_COUNT };
enum { MS_PER_SECOND = 1000 };

/* The tables as they are to be, built while the file is read. */
struct merge {
    struct mines_records fresh;
    const struct mines_records *known; /* whose unsaved rows are to be added */
    enum mines_level level;
    const struct mines_record *win; /* to be added at `level`, or NULL */
    int place;                      /* that `win` took */
};

static bool is_before(const struct mines_record *a, const struct mines_record *b)
{
    return a->ms != b->ms ? a->ms < b->ms : a->date < b->date;
}

static int insert(struct mines_top_ten *table, const struct mines_record *record)
{
    int place = table->count;

    while (place > 0 && is_before(record, &table->rows[place - 1]))
        place--;
    if (place == MINES_TOP_TEN)
        return MINES_UNPLACED;
    table->count = min_int(table->count + 1, MINES_TOP_TEN);
    for (int i = table->count - 1; i > place; i--)
        table->rows[i] = table->rows[i - 1];
    table->rows[place] = *record;
    return place;
}

static void set_name(struct mines_record *record, const char *name)
{
    const char *end = record->name;

    text_clean(record->name, sizeof record->name, name);
    for (int i = 0; i < LEDGER_NAME_MAX; i++)
        text_next(&end);
    record->name[end - record->name] = '\0';
}

/* LEVEL_CUSTOM for a key that is not one of ours. */
static enum mines_level level_of_key(const char *key)
{
    enum mines_level level = LEVEL_BEGINNER;

    if (strncmp(key, KEY_PREFIX, strlen(KEY_PREFIX)) != 0)
        return LEVEL_CUSTOM;
    while (level < LEVEL_CUSTOM && strcmp(key + strlen(KEY_PREFIX), mines_level_names[level]) != 0)
        level++;
    return level;
}

static enum ledger_claim take_record(void *context, const struct conf_entry *entry)
{
    struct merge *merge = context;
    const enum mines_level level = level_of_key(entry->key);
    struct mines_record record = { 0 };

    if (level == LEVEL_CUSTOM)
        return LEDGER_FOREIGN;
    if (entry->count != VALUE_COUNT || !text_to_int64(entry->values[VALUE_MS], &record.ms) ||
        !text_to_int64(entry->values[VALUE_DATE], &record.date) || record.ms < 0 ||
        record.date < 0 || record.date > LAST_DATE)
        return LEDGER_BROKEN;
    set_name(&record, entry->values[VALUE_NAME]);
    insert(&merge->fresh.levels[level], &record);
    return LEDGER_TAKEN;
}

static void add_unsaved(struct merge *merge, bool still_unsaved)
{
    for (int level = 0; level < MINES_RANKED_LEVELS; level++) {
        const struct mines_top_ten *table = &merge->known->levels[level];

        for (int i = 0; i < table->count; i++) {
            struct mines_record record = table->rows[i];

            record.unsaved = still_unsaved;
            if (table->rows[i].unsaved)
                insert(&merge->fresh.levels[level], &record);
        }
    }
}

static void give_merged(void *context, struct buffer *out)
{
    struct merge *merge = context;

    add_unsaved(merge, false);
    merge->place = insert(&merge->fresh.levels[merge->level], merge->win);
    for (int level = 0; level < MINES_RANKED_LEVELS; level++) {
        const struct mines_top_ten *table = &merge->fresh.levels[level];

        for (const struct mines_record *row = table->rows; row < table->rows + table->count;
             row++) {
            buffer_printf(out, KEY_PREFIX "%s = {%" PRId64 ", %" PRId64 ", ",
                          mines_level_names[level], row->ms, row->date);
            conf_add_quoted(out, row->name);
            buffer_add_text(out, "}\n");
        }
    }
}

static void give_nothing(void *context, struct buffer *out)
{
    (void)context;
    (void)out;
}

bool mines_records_load(struct mines_records *records, struct error *error)
{
    struct merge merge = { .known = records };
    const struct ledger_owner owner = { take_record, give_nothing, &merge };
    const enum ledger_result result = ledger_read(&owner, error);

    if (result != LEDGER_FAILED) {
        add_unsaved(&merge, true);
        *records = merge.fresh;
    }
    return result == LEDGER_OK;
}

bool mines_records_would_rank(const struct mines_records *records, enum mines_level level,
                              int64_t ms)
{
    return level != LEVEL_CUSTOM && (records->levels[level].count < MINES_TOP_TEN ||
                                     ms < records->levels[level].rows[MINES_TOP_TEN - 1].ms);
}

bool mines_records_add(struct mines_records *records, enum mines_level level, int64_t ms,
                       int64_t date, const char *name, int *place, struct error *error)
{
    struct mines_record win = { .ms = ms, .date = date < 0 || date > LAST_DATE ? 0 : date };
    struct merge merge = { .known = records, .level = level, .win = &win };
    const struct ledger_owner owner = { take_record, give_merged, &merge };

    *place = MINES_UNPLACED;
    if (level == LEVEL_CUSTOM)
        return true;
    set_name(&win, name);

    const enum ledger_result result = ledger_update(&owner, error);
    if (result == LEDGER_FAILED) {
        win.unsaved = true;
        *place = insert(&records->levels[level], &win);
    } else {
        *records = merge.fresh;
        *place = merge.place;
    }
    return result == LEDGER_OK;
}

bool mines_records_reset(struct mines_records *records, struct error *error)
{
    struct merge merge = { 0 };
    const struct ledger_owner owner = { take_record, give_nothing, &merge };
    const enum ledger_result result = ledger_update(&owner, error);

    if (result != LEDGER_FAILED)
        *records = (struct mines_records){ 0 };
    return result == LEDGER_OK;
}

struct mines_record_text mines_record_text(const struct mines_record *record)
{
    const time_t date = (time_t)record->date;
    struct mines_record_text text = { .date = "?" };
    struct tm local;

    snprintf(text.seconds, sizeof text.seconds, "%" PRId64 ".%03d", record->ms / MS_PER_SECOND,
             (int)(record->ms % MS_PER_SECOND));
    tzset();
    if (localtime_r(&date, &local))
        strftime(text.date, sizeof text.date, "%Y-%m-%d", &local);
    return text;
}
