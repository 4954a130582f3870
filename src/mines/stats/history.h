/*
 * Every Minesweeper game that has been played, a line each, in the user's data folder. A file of
 * a newer version is never read or changed: the attempt fails.
 */
#ifndef MINES_STATS_HISTORY_H
#define MINES_STATS_HISTORY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "mines/level.h"
#include "mines/stats/variant.h"

enum history_result { HISTORY_WON, HISTORY_LOST, HISTORY_ABANDONED };

/* Whether flags were used. Version 1 of the file does not say. */
enum history_style { HISTORY_STYLE_UNKNOWN, HISTORY_FLAGGED, HISTORY_NO_FLAG };

enum {
    HISTORY_TAGS = 1000000,
    HISTORY_LAST_DAY = 2932896, /* the last of the year 9999, in days since 1970 */
};

/* In lower case, indexed by result and ended by NULL. */
extern const char *const history_result_names[];

struct history_game {
    int64_t date; /* when the game ended, in seconds since 1970 */
    int64_t ms;
    struct mines_size size;
    int tag;          /* below HISTORY_TAGS; tells apart games that end in the same second */
    int bbbv, solved; /* the board's 3BV, and how much of that was done */
    int clicks;
    enum history_result result;
    bool no_guess;
    bool ranked; /* among the games of its size and rules */

    bool daily;     /* the board was the daily one */
    bool practice;  /* the board could be known: it was retried, or came from a seed or a file */
    bool helped;    /* by a hint, the odds or Undo */
    bool together;  /* it was played at a table */
    bool withdrawn; /* not a game, but a note that the win of this date and tag is unranked */

    bool interrupted; /* it was paused or resumed */
    enum history_style style;
    struct mines_variant variant;
    int day; /* of a daily board, in days since 1970; if 0, the day on which the game ended */
};

/* Oldest first. Start from { 0 }. */
struct history {
    struct history_game *games;
    int count, capacity;
    int damaged; /* lines that could not be read */
};

/* Solved 3BV per second; 0 if no time passed. */
double history_speed(const struct history_game *game);

/* Solved 3BV per click; 0 if there was no click. */
double history_ioe(const struct history_game *game);

void history_add(struct history *history, const struct history_game *game);

/* Makes the recent game of this date and tag unranked, if there is one. */
void history_withdraw(struct history *history, const struct history_game *win);

/* Whether a game at a table is in the history, whenever it was entered: its tag is not random. */
bool history_has_table_game(const struct history *history, const struct history_game *game);

void history_free(struct history *history);

/* Adds the stored games to `history`, with every withdrawal carried out. */
bool history_load(struct history *history, struct error *error);

/* Whether history_load() would take less time than starting a thread for it. */
bool history_is_short(void);

/* Adds all of these games to the stored ones, or none. It waits for the disk. */
bool history_store(const struct history *fresh, struct error *error);

bool history_erase(struct error *error);

#endif
