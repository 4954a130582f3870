/* The ten fastest wins of each category, kept in records.conf. */
#ifndef MINES_STATS_RECORDS_H
#define MINES_STATS_RECORDS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "mines/stats/category.h"
#include "store/top_ten.h"

enum {
    MINES_RANKED_LEVELS = 3,                /* all but custom, which is the last */
    MINES_TABLES = 2 * MINES_RANKED_LEVELS, /* the ordinary ones by level, then the no-guess ones */
    MINES_OTHER_TABLES = 4,                 /* of other categories, that are held at one time */
};

/* The classic tables, then those of the other categories last used. Start from { 0 }. */
struct mines_records {
    struct top_ten tables[MINES_TABLES + MINES_OTHER_TABLES];
    struct mines_category others[MINES_OTHER_TABLES];
    int next_other; /* the first of `others` to consider for reuse */
};

/* A category's table, as last loaded or stored. It is empty if it is not held. */
const struct top_ten *mines_records_table(const struct mines_records *records,
                                          struct mines_category category);

/* Has a category's table held from the next load on. */
void mines_records_hold(struct mines_records *records, struct mines_category category);

/*
 * The functions that take an error return false when the player should be told something: that
 * the file is damaged or newer, or could not be written. `records` is fit for use either way.
 */

/* Brings the tables up to date with the file, and keeps their unsaved rows. */
bool mines_records_load(struct mines_records *records, struct error *error);

/* Passes every stored win of a category that is not classic to `take`, in the file's order. */
bool mines_records_each_other(void (*take)(void *context, struct mines_category category,
                                           const struct top_ten_row *win),
                              void *context, struct error *error);

/*
 * Stores a win, merged with what other games have stored. *place is its index in `rows`, or
 * TOP_TEN_UNPLACED.
 */
bool mines_records_enter(struct mines_records *records, struct mines_category category,
                         struct top_ten_row win, int *place, struct error *error);

/* Gives a stored win another name. *place is as for mines_records_enter(). */
bool mines_records_rename(struct mines_records *records, struct mines_category category,
                          const struct top_ten_row *win, const char *name, int *place,
                          struct error *error);

/* Takes a stored win out, and gives back the row that it pushed out. */
bool mines_records_withdraw(struct mines_records *records, struct mines_category category,
                            const struct top_ten_row *win, struct error *error);

/* Tries again to store the changes that could not be, if there are any. */
bool mines_records_flush(struct mines_records *records, struct error *error);

/* Empties the tables of every category, unless the file cannot be written. */
bool mines_records_reset(struct mines_records *records, struct error *error);

#endif
