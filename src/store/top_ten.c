#include "store/top_ten.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/memory.h"
#include "base/policy.h"

#define LAST_DATE INT64_C(253402300799) /* the end of the year 9999 */

enum { VALUE_MS, VALUE_DATE, VALUE_NAME };

struct top_ten_row top_ten_row(int64_t ms, int64_t date, const char *name)
{
    struct top_ten_row row = { .ms = ms, .date = date < 0 || date > LAST_DATE ? 0 : date };
    const char *end = row.name;

    text_clean(row.name, sizeof row.name, name);
    for (int i = 0; i < PLAYER_NAME_MAX; i++)
        text_next(&end);
    row.name[end - row.name] = '\0';
    return row;
}

static bool is_before(const struct top_ten_row *a, const struct top_ten_row *b)
{
    if (a->moves != b->moves)
        return a->moves < b->moves;
    return a->ms != b->ms ? a->ms < b->ms : a->date < b->date;
}

static int place_of(const struct top_ten *table, const struct top_ten_row *row)
{
    int place = table->count;

    while (place > 0 && is_before(row, &table->rows[place - 1]))
        place--;
    return place < TOP_TEN ? place : TOP_TEN_UNPLACED;
}

int top_ten_place(const struct top_ten *table, int moves, int64_t ms)
{
    return place_of(table, &(struct top_ten_row){ .moves = moves, .ms = ms, .date = LAST_DATE });
}

int top_ten_insert(struct top_ten *table, const struct top_ten_row *row)
{
    const int place = place_of(table, row);

    if (place == TOP_TEN_UNPLACED)
        return place;
    table->overflowed = table->count == TOP_TEN;
    if (table->overflowed)
        table->pushed_out = table->rows[TOP_TEN - 1];
    table->count = min_int(table->count + 1, TOP_TEN);
    for (int i = table->count - 1; i > place; i--)
        table->rows[i] = table->rows[i - 1];
    table->rows[place] = *row;
    return place;
}

static int find(const struct top_ten *table, const struct top_ten_row *wanted)
{
    for (int i = 0; i < table->count; i++) {
        const struct top_ten_row *row = &table->rows[i];

        if (!is_before(row, wanted) && !is_before(wanted, row) &&
            strcmp(row->name, wanted->name) == 0)
            return i;
    }
    return TOP_TEN_UNPLACED;
}

static void remove_row(struct top_ten *table, int place)
{
    table->count--;
    for (int i = place; i < table->count; i++)
        table->rows[i] = table->rows[i + 1];
}

/* Marks a row as unsaved, and has the next write drop the copy that the file may hold. */
static void unsave(struct top_ten *table, struct top_ten_row *row)
{
    if (!row->unsaved && table->stale_count < TOP_TEN)
        table->stale[table->stale_count++] = *row;
    row->unsaved = true;
}

int top_ten_rename(struct top_ten *table, const struct top_ten_row *win, const char *name)
{
    const struct top_ten_row renamed = top_ten_row(win->ms, win->date, name);
    const int place = find(table, win);

    if (place != TOP_TEN_UNPLACED && strcmp(renamed.name, win->name) != 0) {
        unsave(table, &table->rows[place]);
        memcpy(table->rows[place].name, renamed.name, sizeof renamed.name);
    }
    return place;
}

void top_ten_withdraw(struct top_ten *table, const struct top_ten_row *win)
{
    const int place = find(table, win);

    if (place == TOP_TEN_UNPLACED)
        return;
    unsave(table, &table->rows[place]);
    remove_row(table, place);
    if (table->overflowed) {
        unsave(table, &table->pushed_out);
        top_ten_insert(table, &table->pushed_out);
    }
}

/* Makes the unsaved changes of `known` in a table that has been read from the file. */
static void add_unsaved(struct top_ten *table, const struct top_ten *known, bool still_unsaved)
{
    for (int i = 0; i < known->stale_count; i++) {
        const int place = find(table, &known->stale[i]);

        if (place == TOP_TEN_UNPLACED)
            continue;
        if (still_unsaved)
            unsave(table, &table->rows[place]);
        remove_row(table, place);
    }
    for (int i = 0; i < known->count; i++) {
        struct top_ten_row row = known->rows[i];

        row.unsaved = still_unsaved;
        if (known->rows[i].unsaved)
            top_ten_insert(table, &row);
    }
    if (!table->overflowed && table->count == TOP_TEN) {
        table->overflowed = known->overflowed;
        table->pushed_out = known->pushed_out;
    }
}

bool top_ten_parse(char *const *values, struct top_ten_row *row)
{
    int64_t ms = 0;
    int64_t date = 0;

    if (!text_to_int64(values[VALUE_MS], &ms) || !text_to_int64(values[VALUE_DATE], &date))
        return false;
    *row = top_ten_row(ms, date, values[VALUE_NAME]);
    return ms >= 0 && row->date == date;
}

void top_ten_add_values(const struct top_ten_row *row, struct buffer *out)
{
    buffer_printf(out, "%" PRId64 ", %" PRId64 ", ", row->ms, row->date);
    keyval_add_quoted(out, row->name);
}

struct top_ten_text top_ten_text(const struct top_ten_row *row)
{
    const time_t date = (time_t)row->date;
    struct top_ten_text text = { .date = "?" };
    struct tm local;

    snprintf(text.seconds, sizeof text.seconds, "%s", text_seconds(row->ms).text);
    tzset();
    if (localtime_r(&date, &local))
        strftime(text.date, sizeof text.date, "%Y-%m-%d", &local);
    return text;
}

bool top_ten_has_unsaved(const struct top_ten *table)
{
    for (int i = 0; i < table->count; i++)
        if (table->rows[i].unsaved)
            return true;
    return table->stale_count > 0;
}

bool top_ten_needs_store(const struct top_ten_owner *owner)
{
    for (int i = 0; i < owner->count; i++)
        if (top_ten_has_unsaved(&owner->tables[i]))
            return true;
    return false;
}

/* One pass over records.conf. */
struct merge {
    const struct top_ten_owner *owner;
    struct top_ten *merged;        /* the tables, built up while the file is read */
    const struct top_ten_row *win; /* to be added to `table`, or NULL */
    int table;
    int place; /* that `win` took */
};

static enum records_file_claim take_record(void *context, const struct keyval_entry *entry)
{
    const struct merge *merge = context;

    return merge->owner->take(merge->owner->context, merge->merged, entry);
}

static void merge_unsaved(struct merge *merge, bool still_unsaved)
{
    for (int i = 0; i < merge->owner->count; i++)
        add_unsaved(&merge->merged[i], &merge->owner->tables[i], still_unsaved);
}

/* An owner erases its tables by giving no lines for them. */
static bool give_merged(void *context, struct buffer *out, struct error *error)
{
    struct merge *merge = context;

    merge_unsaved(merge, false);
    if (merge->win)
        merge->place = top_ten_insert(&merge->merged[merge->table], merge->win);
    merge->owner->give(merge->owner->context, merge->merged, out);
    for (int i = 0; i < merge->owner->count; i++)
        if (out->length == 0 && merge->merged[i].count > 0)
            return policy_may_erase(error);
    return true;
}

static enum records_file_result run_merge(struct merge *merge, bool store, struct error *error)
{
    const struct records_file_owner lines = { take_record, give_merged, merge };
    const size_t count = (size_t)merge->owner->count;

    merge->merged = memory_alloc(count, sizeof *merge->merged);

    const enum records_file_result result =
        store ? records_file_update(&lines, error) : records_file_read(&lines, error);
    if (!store)
        merge_unsaved(merge, true);
    if (result != RECORDS_FILE_FAILED)
        memcpy(merge->owner->tables, merge->merged, count * sizeof *merge->merged);
    free(merge->merged);
    return result;
}

enum records_file_result top_ten_load(const struct top_ten_owner *owner, struct error *error)
{
    return run_merge(&(struct merge){ .owner = owner }, false, error);
}

enum records_file_result top_ten_store(const struct top_ten_owner *owner, struct error *error)
{
    return run_merge(&(struct merge){ .owner = owner }, true, error);
}

enum records_file_result top_ten_add(const struct top_ten_owner *owner, int table,
                                     struct top_ten_row win, int *place, struct error *error)
{
    struct merge merge = { .owner = owner, .win = &win, .table = table };
    const enum records_file_result result = run_merge(&merge, true, error);

    win.unsaved = result == RECORDS_FILE_FAILED;
    *place = win.unsaved ? top_ten_insert(&owner->tables[table], &win) : merge.place;
    return result;
}
