/* One category's statistics, worked out from the history. */
#ifndef MINES_STATS_TALLY_H
#define MINES_STATS_TALLY_H

#include "mines/stats/category.h"

enum {
    TALLY_LATEST_GAMES = 100, /* over which recent wins are counted */
    TALLY_ROLLING_WINS = 10,  /* over which the rolling mean is taken */
};

/* The best of the ranked wins by each measure. They point into the history, or are NULL. */
struct tally_bests {
    const struct history_game *speed, *ioe;
    const struct history_game *no_flag; /* the fastest without a flag */
};

/* mines_credit_of() says what each game counts for. */
struct tally {
    const struct history_game **games; /* newest first; they point into the history */
    int count;
    int played, wins;               /* the games that count towards the win rate, and those won */
    int latest_played, latest_wins; /* among the last TALLY_LATEST_GAMES that were played */
    int streak, best_streak;

    int64_t *times; /* milliseconds, oldest first */
    int time_count;
    int64_t best, mean, rolling_mean; /* 0 without times */
    struct tally_bests bests;
};

/* The time taken is linear in the history. */
struct tally tally_of(const struct history *history, struct mines_category category);

/* { 0 } may be freed. */
void tally_free(struct tally *tally);

/* Lets a game take the bests that it beats, if it is a ranked win. */
void tally_bests_add(struct tally_bests *bests, const struct history_game *game);

#endif
