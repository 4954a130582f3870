/* A record is the line `mines-LEVEL = {MILLISECONDS, DATE, 'NAME'}`. */
#include "mines/records.h"

#include <string.h>

#define KEY_PREFIX "mines-"

/* The tables as they are to be, built while the file is read. */
struct merge {
    struct mines_records fresh;
    const struct mines_records *known; /* whose unsaved rows are to be added */
    enum mines_level level;
    const struct top_ten_row *win; /* to be added at `level`, or NULL */
    int place;                     /* that `win` took */
};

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
    struct top_ten_row record = { 0 };

    if (level == LEVEL_CUSTOM)
        return LEDGER_FOREIGN;
    if (entry->count != TOP_TEN_VALUES || !top_ten_parse(entry->values, &record))
        return LEDGER_BROKEN;
    top_ten_insert(&merge->fresh.levels[level], &record);
    return LEDGER_TAKEN;
}

static void add_unsaved(struct merge *merge, bool still_unsaved)
{
    for (int level = 0; level < MINES_RANKED_LEVELS; level++)
        top_ten_add_unsaved(&merge->fresh.levels[level], &merge->known->levels[level],
                            still_unsaved);
}

static void give_merged(void *context, struct buffer *out)
{
    struct merge *merge = context;

    add_unsaved(merge, false);
    merge->place = top_ten_insert(&merge->fresh.levels[merge->level], merge->win);
    for (int level = 0; level < MINES_RANKED_LEVELS; level++) {
        const struct top_ten *table = &merge->fresh.levels[level];

        for (const struct top_ten_row *row = table->rows; row < table->rows + table->count; row++) {
            buffer_printf(out, KEY_PREFIX "%s = {", mines_level_names[level]);
            top_ten_add_values(row, out);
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
    return level != LEVEL_CUSTOM &&
           top_ten_place(&records->levels[level], 0, ms) != TOP_TEN_UNPLACED;
}

bool mines_records_add(struct mines_records *records, enum mines_level level, int64_t ms,
                       int64_t date, const char *name, int *place, struct error *error)
{
    struct top_ten_row win = top_ten_row(ms, date, name);
    struct merge merge = { .known = records, .level = level, .win = &win };
    const struct ledger_owner owner = { take_record, give_merged, &merge };

    *place = TOP_TEN_UNPLACED;
    if (level == LEVEL_CUSTOM)
        return true;

    const enum ledger_result result = ledger_update(&owner, error);
    if (result == LEDGER_FAILED) {
        win.unsaved = true;
        *place = top_ten_insert(&records->levels[level], &win);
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
