/* A record is the line `mines-[no-guess-]LEVEL = {MILLISECONDS, DATE, 'NAME'}`. */
#include "mines/stats/records.h"

#include "base/text.h"

static const char *const keys[MINES_TABLES + 1] = {
    "mines-beginner",          "mines-intermediate",          "mines-expert",
    "mines-no-guess-beginner", "mines-no-guess-intermediate", "mines-no-guess-expert",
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

static enum records_file_claim take_record(void *context, struct top_ten *found,
                                           const struct keyval_entry *entry)
{
    const int table = text_find_name(keys, entry->key);
    struct top_ten_row row;

    (void)context;
    if (table < 0)
        return RECORDS_FILE_FOREIGN;
    if (entry->count != TOP_TEN_VALUES || !top_ten_parse(entry->values, &row))
        return RECORDS_FILE_BROKEN;
    top_ten_insert(&found[table], &row);
    return RECORDS_FILE_TAKEN;
}

static void give_records(void *context, const struct top_ten *tables, struct buffer *out)
{
    (void)context;
    for (int table = 0; table < MINES_TABLES; table++) {
        for (int i = 0; i < tables[table].count; i++) {
            buffer_printf(out, "%s = {", keys[table]);
            top_ten_add_values(&tables[table].rows[i], out);
            buffer_add_text(out, "}\n");
        }
    }
}

static struct top_ten_owner owner_of(struct mines_records *records)
{
    return (struct top_ten_owner){ records->tables, MINES_TABLES, take_record, give_records, NULL };
}

bool mines_records_load(struct mines_records *records, struct error *error)
{
    const struct top_ten_owner owner = owner_of(records);

    return top_ten_load(&owner, error) == RECORDS_FILE_OK;
}

bool mines_records_add(struct mines_records *records, enum mines_level level, bool no_guess,
                       int64_t ms, int64_t date, const char *name, int *place, struct error *error)
{
    const struct top_ten_owner owner = owner_of(records);

    *place = TOP_TEN_UNPLACED;
    return level == LEVEL_CUSTOM ||
           top_ten_add(&owner, table_of(level, no_guess), top_ten_row(ms, date, name), place,
                       error) == RECORDS_FILE_OK;
}

bool mines_records_rename(struct mines_records *records, enum mines_level level, bool no_guess,
                          const struct top_ten_row *win, const char *name, int *place,
                          struct error *error)
{
    *place = top_ten_rename(&records->tables[table_of(level, no_guess)], win, name);
    return mines_records_flush(records, error);
}

bool mines_records_withdraw(struct mines_records *records, enum mines_level level, bool no_guess,
                            const struct top_ten_row *win, struct error *error)
{
    top_ten_withdraw(&records->tables[table_of(level, no_guess)], win);
    return mines_records_flush(records, error);
}

bool mines_records_flush(struct mines_records *records, struct error *error)
{
    const struct top_ten_owner owner = owner_of(records);

    return !top_ten_needs_store(&owner) || top_ten_store(&owner, error) == RECORDS_FILE_OK;
}

static void give_nothing(void *context, const struct top_ten *tables, struct buffer *out)
{
    (void)context, (void)tables, (void)out;
}

bool mines_records_reset(struct mines_records *records, struct error *error)
{
    struct top_ten_owner owner = owner_of(records);

    owner.give = give_nothing;

    const enum records_file_result result = top_ten_store(&owner, error);
    if (result != RECORDS_FILE_FAILED)
        *records = (struct mines_records){ 0 };
    return result == RECORDS_FILE_OK;
}
