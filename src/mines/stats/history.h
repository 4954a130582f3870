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

enum history_result { HISTORY_WON, HISTORY_LOST, HISTORY_ABANDONED };

enum { HISTORY_TAGS = 1000000 };

struct history_game {
    int64_t date; /* when the game ended, in seconds since 1970 */
    int64_t ms;
    struct mines_size size;
    int tag;          /* below HISTORY_TAGS; tells apart games that end in the same second */
    int bbbv, solved; /* the board's 3BV, and how much of that was done */
    int clicks;
    enum history_result result;
    bool no_guess;
    bool ranked; /* the game is ranked, or unranked only for its custom size */

    bool daily;     /* the board was the daily one */
    bool practice;  /* the board could be known: it was retried, or came from a seed or a file */
    bool helped;    /* by a hint, the odds or Undo */
    bool together;  /* it was played at a table */
    bool withdrawn; /* not a game, but a note that the win of this date and tag is unranked */
};

/* Oldest first. Start from { 0 }. */
struct history {
    struct history_game *games;
    int count, capacity;
    int damaged; /* lines that could not be read */
};

void history_add(struct history *history, const struct history_game *game);

/* Makes the recent game of this date and tag unranked, if there is one. */
void history_withdraw(struct history *history, const struct history_game *win);

/* Whether a game at a table is in the history, whenever it was entered: its tag is not random. */
bool history_has_table_game(const struct history *history, const struct history_game *game);

void history_free(struct history *history);

/* Adds the stored games to `history`, with every withdrawal carried out. */
bool history_load(struct history *history, struct error *error);

/* Adds all of these games to the stored ones, or none. It waits for the disk. */
bool history_store(const struct history *fresh, struct error *error);

bool history_erase(struct error *error);

#endif
