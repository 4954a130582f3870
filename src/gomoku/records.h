/* The leaderboard, kept in records.conf: top tens, tallies, the handicap ladder and the title. */
#ifndef GOMOKU_RECORDS_H
#define GOMOKU_RECORDS_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "gomoku/session.h"
#include "store/top_ten.h"

enum { GOMOKU_MASTER_AT = 60 }; /* endgames solved */

struct gomoku_tally {
    int wins, losses, draws;
};

struct gomoku_progress {
    struct gomoku_tally tallies[GOMOKU_STRENGTHS]; /* by strength - 1 */
    int beaten;                                    /* the highest handicap, or 0 */
    int rung;                                      /* read it by gomoku_records_rung() */
    int setup_wins;                                /* ready-made endgames included */
    bool solved[GOMOKU_ENDGAME_MAX + 1];           /* by endgame number */
};

/* Start from { 0 }. A row's `moves` are the player's own, and its `rule` an enum gomoku_rule. */
struct gomoku_records {
    struct top_ten top_tens[GOMOKU_STRENGTHS]; /* by strength - 1 */
    struct gomoku_progress progress;
    struct gomoku_progress unsaved; /* the part of it that the file lacks */
};

/*
 * The functions that take an error return false when the player should be told something: that
 * the file is damaged or newer, or could not be written. `records` is fit for use either way. Each
 * merges with what other games have stored, and those that write try again what is unsaved.
 */

bool gomoku_records_load(struct gomoku_records *records, struct error *error);

/*
 * Counts the session's result in the tally, on the ladder or among the endgames, as its mode asks.
 * Does nothing for an unfinished game, or for a result that this game has had counted before.
 */
bool gomoku_records_count(struct gomoku_records *records, struct gomoku_session *session,
                          struct error *error);

/* The index that the session would take in its top ten; TOP_TEN_UNPLACED unless a ranking win. */
int gomoku_records_place(const struct gomoku_records *records,
                         const struct gomoku_session *session);

/* Stores a ranking win under a name. *place is its index in `rows`, or TOP_TEN_UNPLACED. */
bool gomoku_records_add(struct gomoku_records *records, const struct gomoku_session *session,
                        int64_t date, const char *name, int *place, struct error *error);

/* Tries again to store what could not be, if there is anything. */
bool gomoku_records_flush(struct gomoku_records *records, struct error *error);

/* The handicap of the next game of the challenge, from 1. */
int gomoku_records_rung(const struct gomoku_records *records);
bool gomoku_records_ladder_complete(const struct gomoku_records *records);

/* Has no effect on the rung until the ladder is complete. */
bool gomoku_records_choose_rung(struct gomoku_records *records, int rung, struct error *error);

/* How many ready-made endgames are solved. */
int gomoku_records_solved(const struct gomoku_records *records);

struct gomoku_title {
    const char *name; /* "Novice", "9 kyu" to "1 kyu", "1 dan" to "9 dan", "Master" */
    int next_at;      /* the count that earns the next title; 0 for a master */
};

struct gomoku_title gomoku_title(int solved);

#endif
