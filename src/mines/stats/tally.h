/* One level's statistics, worked out from the history. */
#ifndef MINES_STATS_TALLY_H
#define MINES_STATS_TALLY_H

#include "mines/stats/history.h"

/*
 * mines_credit_of() says what each game counts for. Custom boards of different sizes cannot be
 * compared, so their times are those of the size last won.
 */
struct tally {
    const struct history_game **games; /* newest first; they point into the history */
    int count;
    int played, wins; /* the games that count towards the win rate, and those won */
    int streak, best_streak;

    int64_t *times; /* milliseconds, oldest first */
    int time_count;
    struct mines_size timed_size;
    int64_t best, mean; /* 0 without times */
};

/* The time taken is linear in the history. */
struct tally tally_make(const struct history *history, enum mines_level level, bool no_guess);

/* { 0 } may be freed. */
void tally_free(struct tally *tally);

#endif
