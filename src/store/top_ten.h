/* A table of the ten best wins, as each game keeps them in records.conf. */
#ifndef STORE_TOP_TEN_H
#define STORE_TOP_TEN_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "store/records_file.h"

enum {
    TOP_TEN = 10,
    TOP_TEN_UNPLACED = -1,
    TOP_TEN_VALUES = 3, /* that a row takes in a record: milliseconds, date and name */
};

struct top_ten_row {
    int moves; /* 0 in a game that goes by time alone */
    int64_t ms;
    int64_t date; /* seconds since 1970 */
    char name[PLAYER_NAME_SIZE];
    int rule;     /* under which it was won, in the game's own numbering */
    bool unsaved; /* only in memory so far; the next write tries again */
};

/* The fewest moves first, then the least time, then the earlier date. Start from { 0 }. */
struct top_ten {
    int count;
    struct top_ten_row rows[TOP_TEN];
};

/* The name is made printable and cut to PLAYER_NAME_MAX characters. */
struct top_ten_row top_ten_row(int64_t ms, int64_t date, const char *name);

/* The index in `rows` that a win made now would take, or TOP_TEN_UNPLACED. */
int top_ten_place(const struct top_ten *table, int moves, int64_t ms);

/* Returns the index that the row took, or TOP_TEN_UNPLACED. */
int top_ten_insert(struct top_ten *table, const struct top_ten_row *row);

/* Inserts the unsaved rows of `known`, marked as saved or not. */
void top_ten_add_unsaved(struct top_ten *table, const struct top_ten *known, bool still_unsaved);

/* From and to TOP_TEN_VALUES values of a record. The moves and the rule are left to the game. */
bool top_ten_parse(char *const *values, struct top_ten_row *row);
void top_ten_add_values(const struct top_ten_row *row, struct buffer *out);

/* A row's time and local date as they are shown: "61.234" and "2026-03-14". */
struct top_ten_text {
    char seconds[24];
    char date[24];
};

struct top_ten_text top_ten_text(const struct top_ten_row *row);

bool top_ten_has_unsaved(const struct top_ten *table);

#endif
