/* Tables of the ten best wins, and their merging with what other games store in records.conf. */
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
    int rule;         /* under which it was won, in the game's own numbering */
    bool interrupted; /* the game was paused or resumed */
    bool unsaved;     /* only in memory so far; the next write tries again */
};

/* The fewest moves first, then the least time, then the earlier date. Start from { 0 }. */
struct top_ten {
    int count;
    struct top_ten_row rows[TOP_TEN];

    bool overflowed;               /* the last row to be inserted pushed another out */
    struct top_ten_row pushed_out; /* which comes back if a win is withdrawn */
    int stale_count;
    struct top_ten_row stale[TOP_TEN]; /* rows that the next write takes out of the file */
};

/* Makes a row. The name is made printable and cut to PLAYER_NAME_MAX characters. */
struct top_ten_row top_ten_row(int64_t ms, int64_t date, const char *name);

/* The index in `rows` that a win made now would take, or TOP_TEN_UNPLACED. */
int top_ten_place(const struct top_ten *table, int moves, int64_t ms);

/* Returns the index that the row took, or TOP_TEN_UNPLACED. */
int top_ten_insert(struct top_ten *table, const struct top_ten_row *row);

/*
 * Gives the row that equals `win` another name, and returns its index, or TOP_TEN_UNPLACED if the
 * table has no such row. The change is unsaved until top_ten_store().
 */
int top_ten_rename(struct top_ten *table, const struct top_ten_row *win, const char *name);

/*
 * Takes out the row that equals `win`, if there is one, and gives back the row that it pushed out.
 * The change is unsaved until top_ten_store().
 */
void top_ten_withdraw(struct top_ten *table, const struct top_ten_row *win);

/* Reads TOP_TEN_VALUES values of a record. The other members are left to the game. */
bool top_ten_parse(char *const *values, struct top_ten_row *row);

/* Appends the values that top_ten_parse() reads. */
void top_ten_add_values(const struct top_ten_row *row, struct buffer *out);

/* A row's time and local date as they are shown: "61.234" and "2026-03-14". */
struct top_ten_text {
    char seconds[24];
    char date[24];
};

struct top_ten_text top_ten_text(const struct top_ten_row *row);

bool top_ten_has_unsaved(const struct top_ten *table);

/* A game's tables and the syntax of its lines. It is made for one call, and owns nothing. */
struct top_ten_owner {
    struct top_ten *tables;
    int count;
    /* Is called for every record in the file, and inserts the game's wins into `found`. */
    enum records_file_claim (*take)(void *context, struct top_ten *found,
                                    const struct keyval_entry *entry);
    /* Appends all of the game's lines. */
    void (*give)(void *context, const struct top_ten *merged, struct buffer *out);
    void *context; /* for records other than wins */
};

/* Unless it fails, makes the tables those of the file plus their own unsaved changes. */
enum records_file_result top_ten_load(const struct top_ten_owner *owner, struct error *error);

/* Loads the tables under the file's lock, and writes them back with their unsaved changes. */
enum records_file_result top_ten_store(const struct top_ten_owner *owner, struct error *error);

/*
 * Stores the tables with `win` added to the one at index `table`. *place is the win's index in
 * `rows`, or TOP_TEN_UNPLACED. After a failure the win is in its table as an unsaved row.
 */
enum records_file_result top_ten_add(const struct top_ten_owner *owner, int table,
                                     struct top_ten_row win, int *place, struct error *error);

/* Whether any of the tables has a change that top_ten_store() has yet to write. */
bool top_ten_needs_store(const struct top_ten_owner *owner);

#endif
