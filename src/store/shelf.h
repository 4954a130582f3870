/*
 * A shelf is a folder of past games, one in each file. A file's name starts with a date, so that
 * the names sort by age and the oldest games can be deleted without reading any.
 */
#ifndef STORE_SHELF_H
#define STORE_SHELF_H

#include <stdint.h>

/* Patterns for fnmatch(). */
#define SHELF_SIX_DIGITS "[0-9][0-9][0-9][0-9][0-9][0-9]"
#define SHELF_STAMP "[0-9][0-9]" SHELF_SIX_DIGITS "-" SHELF_SIX_DIGITS

struct shelf_stamp {
    char text[32];
};

/* Such as "20240131-235959". It is in UTC, so that names do not change with the time zone. */
struct shelf_stamp shelf_stamp(int64_t date);

/* The date of a name that starts with a match of SHELF_STAMP. */
int64_t shelf_date(const char *name);

/*
 * Deletes the oldest files beside `newest` whose names match `pattern`, until `most` are left. It
 * keeps files that the player has renamed, and `newest` even if the clock was set back.
 */
void shelf_prune(const char *newest, const char *pattern, int most);

#endif
