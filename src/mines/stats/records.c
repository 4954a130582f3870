/* A record is the line `mines-[no-guess-]LEVEL = {MILLISECONDS, DATE, 'NAME'}`. */
#include "mines/stats/records.h"

#include <string.h>

static const char *const keys[MINES_TABLES] = {
    "mines-beginner",          "mines-intermediate",          "mines-expert",
    "mines-no-guess-beginner", "mines-no-guess-intermediate", "mines-no-guess-expert",
};

/* The tables as they are to be, built while the file is read. */
struct merge {
    struct mines_records fresh;
    const struct mines_records *known; /* whose unsaved rows are to be added */
    int table;
    const struct top_ten_row *win; /* to be added to `table`, or NULL */
    int place;                     /* that `win` took */
};

static int table_of(enum mines_level level, bool no_guess)
{
    return (no_guess ? MINES_RANKED_LEVELS : 0) + (int)level;
}

const struct top_ten *mines_records_table(const struct mines_records *records,
                                          enum mines_level level, bool no_guess)
{
    return &records->tables[table_of(level, no_guess)];
}

static enum records_file_claim take_record(void *context, const struct keyval_entry *entry)
{
    struct merge *merge = context;
    int table = 0;
    struct top_ten_row record = { 0 };

    while (table < MINES_TABLES && strcmp(entry->key, keys[table]) != 0)
        table++;
    if (table == MINES_TABLES)
        return RECORDS_FILE_FOREIGN;
    if (entry->count != TOP_TEN_VALUES || !top_ten_parse(entry->values, &record))
        return RECORDS_FILE_BROKEN;
    top_ten_insert(&merge->fresh.tables[table], &record);
    return RECORDS_FILE_TAKEN;
}

static void add_unsaved(struct merge *merge, bool still_unsaved)
{
    for (int i = 0; i < MINES_TABLES; i++)
        top_ten_add_unsaved(&merge->fresh.tables[i], &merge->known->tables[i], still_unsaved);
}

static void give_merged(void *context, struct buffer *out)
{
    struct merge *merge = context;

    add_unsaved(merge, false);
    if (merge->win)
        merge->place = top_ten_insert(&merge->fresh.tables[merge->table], merge->win);
    for (int i = 0; i < MINES_TABLES; i++) {
        const struct top_ten *table = &merge->fresh.tables[i];

        for (const struct top_ten_row *row = table->rows; row < table->rows + table->count; row++) {
            buffer_printf(out, "%s = {", keys[i]);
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
    const struct records_file_owner owner = { take_record, give_nothing, &merge };
    const enum records_file_result result = records_file_read(&owner, error);

    if (result != RECORDS_FILE_FAILED) {
        add_unsaved(&merge, true);
        *records = merge.fresh;
    }
    return result == RECORDS_FILE_OK;
}

bool mines_records_would_rank(const struct mines_records *records, enum mines_level level,
                              bool no_guess, int64_t ms)
{
    return level != LEVEL_CUSTOM &&
           top_ten_place(mines_records_table(records, level, no_guess), 0, ms) != TOP_TEN_UNPLACED;
}

bool mines_records_add(struct mines_records *records, enum mines_level level, bool no_guess,
                       int64_t ms, int64_t date, const char *name, int *place, struct error *error)
{
    struct top_ten_row win = top_ten_row(ms, date, name);
    struct merge merge = { .known = records, .table = table_of(level, no_guess), .win = &win };
    const struct records_file_owner owner = { take_record, give_merged, &merge };

    *place = TOP_TEN_UNPLACED;
    if (level == LEVEL_CUSTOM)
        return true;

    const enum records_file_result result = records_file_update(&owner, error);
    if (result == RECORDS_FILE_FAILED) {
        win.unsaved = true;
        *place = top_ten_insert(&records->tables[merge.table], &win);
    } else {
        *records = merge.fresh;
        *place = merge.place;
    }
    return result == RECORDS_FILE_OK;
}

bool mines_records_flush(struct mines_records *records, struct error *error)
{
    struct merge merge = { .known = records };
    bool unsaved = false;

    for (int i = 0; i < MINES_TABLES; i++)
        unsaved |= top_ten_has_unsaved(&records->tables[i]);
    if (!unsaved)
        return true;

    const enum records_file_result result = records_file_update(
        &(struct records_file_owner){ take_record, give_merged, &merge }, error);
    if (result != RECORDS_FILE_FAILED)
        *records = merge.fresh;
    return result == RECORDS_FILE_OK;
}

bool mines_records_reset(struct mines_records *records, struct error *error)
{
    struct merge merge = { 0 };
    const struct records_file_owner owner = { take_record, give_nothing, &merge };
    const enum records_file_result result = records_file_update(&owner, error);

    if (result != RECORDS_FILE_FAILED)
        *records = (struct mines_records){ 0 };
    return result == RECORDS_FILE_OK;
}
