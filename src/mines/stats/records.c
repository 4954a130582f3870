/*
 * A win in a classic table is the line `mines-[no-guess-]LEVEL = {MILLISECONDS, DATE, 'NAME'}`.
 * Version 2 of these records adds two kinds of line:
 *
 *   mines-v2-win = {MILLISECONDS, DATE, 'NAME', WIDTH, HEIGHT, MINES, WORD...}
 *   mines-v2-paused = {MILLISECONDS, DATE, 'KEY'}
 *
 * The first is a win of any other category, and the second marks a row of the classic table KEY.
 * The version is in the keys, not in the file's `version`: a program keeps the lines whose keys it
 * does not know, so an older one goes on using the file.
 */
#include "mines/stats/records.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/policy.h"
#include "base/text.h"

#define WIN_KEY "mines-v2-win"
#define PAUSED_KEY "mines-v2-paused"

enum { ALL_TABLES = MINES_TABLES + MINES_OTHER_TABLES };
enum { VALUE_WIDTH = TOP_TEN_VALUES, VALUE_HEIGHT, VALUE_MINES, VALUE_WORDS };
enum word { WORD_NO_GUESS, WORD_PAUSED };

static const char *const words[] = { "no-guess", "paused", NULL };

static const char *const keys[MINES_TABLES + 1] = {
    "mines-beginner",          "mines-intermediate",          "mines-expert",
    "mines-no-guess-beginner", "mines-no-guess-intermediate", "mines-no-guess-expert",
};

/* A classic row that was paused. Its line may come before the row's own. */
struct mark {
    int table;
    int64_t ms, date;
};

/* One pass over the file. */
struct visit {
    struct mines_records *records;
    bool erasing; /* the lines of the categories that are not held are taken too */
    struct mark *marks;
    int mark_count, mark_capacity;
    struct top_ten_owner owner;
};

/* -1 if the table is not held. */
static int table_of(const struct mines_records *records, struct mines_category category)
{
    if (mines_category_is_classic(category))
        return (category.no_guess ? MINES_RANKED_LEVELS : 0) + (int)mines_level_of(category.size);
    for (int i = 0; i < MINES_OTHER_TABLES; i++) {
        if (mines_category_equal(records->others[i], category))
            return MINES_TABLES + i;
    }
    return -1;
}

/* A table with unsaved rows gives up its place only if every other has some too. */
static int hold(struct mines_records *records, struct mines_category category)
{
    const int held = table_of(records, category);
    int other = records->next_other;

    if (held >= 0)
        return held;
    for (int i = 0; i < MINES_OTHER_TABLES; i++) {
        if (top_ten_has_unsaved(&records->tables[MINES_TABLES + other]))
            other = (other + 1) % MINES_OTHER_TABLES;
    }
    records->next_other = (other + 1) % MINES_OTHER_TABLES;
    records->others[other] = category;
    records->tables[MINES_TABLES + other] = (struct top_ten){ 0 };
    return MINES_TABLES + other;
}

void mines_records_hold(struct mines_records *records, struct mines_category category)
{
    hold(records, category);
}

const struct top_ten *mines_records_table(const struct mines_records *records,
                                          struct mines_category category)
{
    static const struct top_ten empty;
    const int table = table_of(records, category);

    return table < 0 ? &empty : &records->tables[table];
}

static bool parse_win(const struct keyval_entry *entry, struct mines_category *category,
                      struct top_ten_row *row)
{
    struct mines_size *size = &category->size;

    *category = (struct mines_category){ 0 };
    if (entry->count < VALUE_WORDS || !top_ten_parse(entry->values, row) ||
        !keyval_int(entry, VALUE_WIDTH, 1, MINES_SIDE_MAX, &size->width) ||
        !keyval_int(entry, VALUE_HEIGHT, 1, MINES_SIDE_MAX, &size->height) ||
        !keyval_int(entry, VALUE_MINES, 0, mines_size_cells(*size), &size->mines))
        return false;
    for (int i = VALUE_WORDS; i < entry->count; i++) {
        const char *text = entry->values[i];
        const int word = text_find_name(words, text);

        category->no_guess |= word == WORD_NO_GUESS;
        row->interrupted |= word == WORD_PAUSED;
        if (word < 0 && !mines_variant_read(&category->variant, text, strlen(text)))
            return false;
    }
    return !mines_category_is_classic(*category);
}

static enum records_file_claim take_win(const struct visit *visit, struct top_ten *found,
                                        const struct keyval_entry *entry)
{
    struct mines_category category;
    struct top_ten_row row;

    if (!parse_win(entry, &category, &row))
        return RECORDS_FILE_BROKEN;

    const int table = table_of(visit->records, category);
    if (table >= 0)
        top_ten_insert(&found[table], &row);
    return table >= 0 || visit->erasing ? RECORDS_FILE_TAKEN : RECORDS_FILE_FOREIGN;
}

static enum records_file_claim take_mark(struct visit *visit, const struct keyval_entry *entry)
{
    struct top_ten_row row;

    if (entry->count != TOP_TEN_VALUES || !top_ten_parse(entry->values, &row))
        return RECORDS_FILE_BROKEN;
    visit->marks = memory_grow(visit->marks, &visit->mark_capacity, visit->mark_count + 1,
                               sizeof *visit->marks);
    visit->marks[visit->mark_count++] =
        (struct mark){ text_find_name(keys, row.name), row.ms, row.date };
    return RECORDS_FILE_TAKEN;
}

static enum records_file_claim take_record(void *visit, struct top_ten *found,
                                           const struct keyval_entry *entry)
{
    const int table = text_find_name(keys, entry->key);
    struct top_ten_row row;

    if (strcmp(entry->key, WIN_KEY) == 0)
        return take_win(visit, found, entry);
    if (strcmp(entry->key, PAUSED_KEY) == 0)
        return take_mark(visit, entry);
    if (table < 0)
        return RECORDS_FILE_FOREIGN;
    if (entry->count != TOP_TEN_VALUES || !top_ten_parse(entry->values, &row))
        return RECORDS_FILE_BROKEN;
    top_ten_insert(&found[table], &row);
    return RECORDS_FILE_TAKEN;
}

static bool is_marked(const struct visit *visit, int table, const struct top_ten_row *row)
{
    for (int i = 0; i < visit->mark_count; i++) {
        const struct mark mark = visit->marks[i];

        if (mark.table == table && mark.ms == row->ms && mark.date == row->date)
            return true;
    }
    return row->interrupted;
}

static void give_classic(const struct visit *visit, int table, const struct top_ten_row *row,
                         struct buffer *out)
{
    buffer_printf(out, "%s = {", keys[table]);
    top_ten_add_values(row, out);
    buffer_add_text(out, "}\n");
    if (is_marked(visit, table, row))
        buffer_printf(out, PAUSED_KEY " = {%" PRId64 ", %" PRId64 ", '%s'}\n", row->ms, row->date,
                      keys[table]);
}

static void give_other(struct mines_category category, const struct top_ten_row *row,
                       struct buffer *out)
{
    buffer_add_text(out, WIN_KEY " = {");
    top_ten_add_values(row, out);
    buffer_printf(out, ", %d, %d, %d", category.size.width, category.size.height,
                  category.size.mines);
    if (category.no_guess)
        buffer_printf(out, ", %s", words[WORD_NO_GUESS]);
    mines_variant_write(category.variant, ", ", out);
    if (row->interrupted)
        buffer_printf(out, ", %s", words[WORD_PAUSED]);
    buffer_add_text(out, "}\n");
}

static void give_records(void *context, const struct top_ten *tables, struct buffer *out)
{
    const struct visit *visit = context;

    for (int table = 0; table < ALL_TABLES; table++) {
        for (int i = 0; i < tables[table].count; i++) {
            if (table < MINES_TABLES)
                give_classic(visit, table, &tables[table].rows[i], out);
            else
                give_other(visit->records->others[table - MINES_TABLES], &tables[table].rows[i],
                           out);
        }
    }
}

static const struct top_ten_owner *begin(struct visit *visit, struct mines_records *records)
{
    *visit = (struct visit){
        .records = records,
        .owner = { records->tables, ALL_TABLES, take_record, give_records, visit },
    };
    return &visit->owner;
}

/* Puts the marks on their rows, and returns whether all went well. */
static bool end(struct visit *visit, enum records_file_result result)
{
    for (int index = 0; index < MINES_TABLES; index++) {
        struct top_ten *table = &visit->records->tables[index];

        for (int i = 0; i < table->count; i++)
            table->rows[i].interrupted = is_marked(visit, index, &table->rows[i]);
        table->pushed_out.interrupted = is_marked(visit, index, &table->pushed_out);
    }
    free(visit->marks);
    return result == RECORDS_FILE_OK;
}

bool mines_records_load(struct mines_records *records, struct error *error)
{
    struct visit visit;

    return end(&visit, top_ten_load(begin(&visit, records), error));
}

struct taker {
    void (*take)(void *context, struct mines_category category, const struct top_ten_row *win);
    void *context;
};

static enum records_file_claim pass_on(void *context, const struct keyval_entry *entry)
{
    const struct taker *taker = context;
    struct mines_category category;
    struct top_ten_row row;

    if (strcmp(entry->key, WIN_KEY) != 0)
        return RECORDS_FILE_FOREIGN;
    if (!parse_win(entry, &category, &row))
        return RECORDS_FILE_BROKEN;
    taker->take(taker->context, category, &row);
    return RECORDS_FILE_TAKEN;
}

bool mines_records_each_other(void (*take)(void *context, struct mines_category category,
                                           const struct top_ten_row *win),
                              void *context, struct error *error)
{
    const struct records_file_owner owner = { pass_on, NULL, &(struct taker){ take, context } };

    return records_file_read(&owner, error) == RECORDS_FILE_OK;
}

bool mines_records_enter(struct mines_records *records, struct mines_category category,
                         struct top_ten_row win, int *place, struct error *error)
{
    const int table = hold(records, category);
    struct visit visit;

    return end(&visit, top_ten_add(begin(&visit, records), table, win, place, error));
}

bool mines_records_rename(struct mines_records *records, struct mines_category category,
                          const struct top_ten_row *win, const char *name, int *place,
                          struct error *error)
{
    *place = top_ten_rename(&records->tables[hold(records, category)], win, name);
    return mines_records_flush(records, error);
}

bool mines_records_withdraw(struct mines_records *records, struct mines_category category,
                            const struct top_ten_row *win, struct error *error)
{
    top_ten_withdraw(&records->tables[hold(records, category)], win);
    return mines_records_flush(records, error);
}

bool mines_records_flush(struct mines_records *records, struct error *error)
{
    struct visit visit;
    const struct top_ten_owner *owner = begin(&visit, records);

    return !top_ten_needs_store(owner) || end(&visit, top_ten_store(owner, error));
}

static void give_nothing(void *context, const struct top_ten *tables, struct buffer *out)
{
    (void)context, (void)tables, (void)out;
}

bool mines_records_reset(struct mines_records *records, struct error *error)
{
    struct visit visit;
    const struct top_ten_owner *owner = begin(&visit, records);

    visit.owner.give = give_nothing;
    visit.erasing = policy_may_erase(NULL);

    const enum records_file_result result = top_ten_store(owner, error);
    if (result != RECORDS_FILE_FAILED)
        *records = (struct mines_records){ 0 };
    return end(&visit, result);
}
