#include "store/top_ten.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

#define LAST_DATE INT64_C(253402300799) /* the end of the year 9999 */

enum { VALUE_MS, VALUE_DATE, VALUE_NAME };
enum { MS_PER_SECOND = 1000 };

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
    table->count = min_int(table->count + 1, TOP_TEN);
    for (int i = table->count - 1; i > place; i--)
        table->rows[i] = table->rows[i - 1];
    table->rows[place] = *row;
    return place;
}

void top_ten_add_unsaved(struct top_ten *table, const struct top_ten *known, bool still_unsaved)
{
    for (int i = 0; i < known->count; i++) {
        struct top_ten_row row = known->rows[i];

        row.unsaved = still_unsaved;
        if (known->rows[i].unsaved)
            top_ten_insert(table, &row);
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

    snprintf(text.seconds, sizeof text.seconds, "%" PRId64 ".%03d", row->ms / MS_PER_SECOND,
             (int)(row->ms % MS_PER_SECOND));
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
    return false;
}
