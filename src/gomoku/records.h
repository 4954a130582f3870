/* The leaderboard in records.conf: top tens, tallies, the handicap challenge and the title. */
#ifndef GOMOKU_RECORDS_H
#define GOMOKU_RECORDS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "gomoku/session.h"
#include "store/top_ten.h"

enum { GOMOKU_MASTER_AT = 60 }; /* endgames solved, of either series */
enum {
    GOMOKU_TOP_TENS = GOMOKU_STRENGTHS + 1
}; /* one for each strength, whatever the board's size */

struct gomoku_tally {
    int wins, losses, draws;
};

struct gomoku_progress {
    struct gomoku_tally tallies[GOMOKU_TOP_TENS]; /* by strength */
    int beaten;                                   /* the highest handicap, or 0 */
    int chosen;                                   /* the next handicap, once all are beaten */
    int setup_wins;                               /* ready-made endgames included */
    bool solved[GOMOKU_ENDGAME_MAX + 1];          /* by endgame number */
};

/* Start from { 0 }. A row's `moves` are the player's own, and its `rule` an enum gomoku_rule. */
struct gomoku_records {
    struct top_ten top_tens[GOMOKU_TOP_TENS]; /* by strength */
    struct gomoku_progress progress;
    struct gomoku_progress unsaved; /* the part of it that the file lacks */
};

/* Something to add to the records, or a correction of a win that they hold. */
struct gomoku_gain {
    struct gomoku_progress progress;
    bool ranked;  /* there is a `win` */
    int strength; /* of the top ten that it enters */
    struct top_ten_row win;
    enum { GAIN_INSERT, GAIN_RENAME, GAIN_WITHDRAW } change; /* what is done with `win` */
    char name[PLAYER_NAME_SIZE];                             /* the new one, for GAIN_RENAME */
};

/*
 * Reads the file, and keeps what is unsaved. False if the player should be told that the file is
 * damaged or newer; `records` is usable either way.
 */
bool gomoku_records_load(struct gomoku_records *records, struct error *error);

/*
 * Merges what is unsaved, if anything, into the file, which may mean waiting for its lock. After
 * RECORDS_FILE_FAILED it is still unsaved, and the next flush tries again.
 */
enum records_file_result gomoku_records_flush(struct gomoku_records *records, struct error *error);

/* Adds a gain in memory, as unsaved. Returns the index that its win took, or TOP_TEN_UNPLACED. */
int gomoku_records_add(struct gomoku_records *records, const struct gomoku_gain *gain);

/*
 * Finds what the session's result adds to the tally, the challenge or the endgames, and marks it
 * as counted. False if it adds nothing, as for an unfinished game or a result counted before.
 */
bool gomoku_records_count(const struct gomoku_records *records, struct gomoku_session *session,
                          struct gomoku_gain *gain);

/* The session's row for a top ten. The gain is empty unless the session is a ranked win. */
struct gomoku_gain gomoku_records_win(const struct gomoku_session *session, int64_t date,
                                      const char *name);

/* The handicap of the next game of the challenge, from 1. */
int gomoku_records_handicap(const struct gomoku_records *records);

/* Whether the highest handicap has been beaten. */
bool gomoku_records_challenge_complete(const struct gomoku_records *records);

/* How many ready-made endgames are solved. */
int gomoku_records_solved(const struct gomoku_records *records);

struct gomoku_title {
    int rank;    /* 0 for a novice, then nine kyu and nine dan grades, then master */
    int next_at; /* the count that earns the next title; 0 for a master */
};

/* The title that solving so many endgames earns. */
struct gomoku_title gomoku_title(int solved);

#endif
