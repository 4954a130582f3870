/*
 * The results of the daily boards, in the user's data folder. An attempt adds a line when its first
 * cell is opened and another when it ends. The first line of a board names the attempt that counts,
 * and that attempt's first ending is the result, so no game and no second copy of the program can
 * count twice. A day is counted from 1970, in UTC.
 */
#ifndef MINES_DAILY_H
#define MINES_DAILY_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

#include "base/error.h"
#include "mines/session.h"

enum { DAILY_FIRST_DAY = 1, DAILY_LAST_DAY = 2932896 }; /* the last is the end of the year 9999 */

enum daily_outcome {
    DAILY_UNPLAYED,
    DAILY_BEGUN, /* in play, waiting or abandoned */
    DAILY_WON,
    DAILY_HELPED, /* won with help */
    DAILY_LOST,
};

/* How an attempt at a board stands. */
struct daily_result {
    int day;
    enum mines_level level;
    uint64_t attempt; /* the seed of its game, which is fresh for each deal and lays no mine */
    int played;       /* the day on which it began; in a line, the day on which that was written */
    int64_t ms;
    enum daily_outcome outcome;
};

/* Start from { 0 }. */
struct daily_log {
    struct daily_line *lines; /* in order of day and level, and then as in the file */
    int count, capacity;
};

struct daily_streak {
    int current, best;
};

int daily_today(void);

/* There is no custom daily board, so beginner stands in for it. */
enum mines_level daily_level(enum mines_level level);

/* The calendar date of a day. */
struct tm daily_date(int day);

/* How a session on a daily board stands, once it has begun. */
struct daily_result daily_result_of(const struct mines_session *session, int today);

static inline bool daily_is_done(const struct daily_result *result)
{
    return result->outcome > DAILY_BEGUN;
}

/* Replaces `log` with the stored one. Damaged lines are skipped; a failure leaves it empty. */
bool daily_load(struct daily_log *log, struct error *error);
void daily_free(struct daily_log *log);

/* Adds a line to the stored log. It waits for the disk. */
bool daily_store(const struct daily_result *result, struct error *error);

/* The attempt that counts for a board. */
struct daily_result daily_find(const struct daily_log *log, enum mines_level level, int day);

/*
 * The runs of days up to `day` whose boards were begun on their own day and won without help. The
 * current run ends the day before as long as the board of `day` is not done.
 */
struct daily_streak daily_streak(const struct daily_log *log, enum mines_level level, int day);

#endif
