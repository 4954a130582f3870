/* Every Minesweeper game that has been played, a line each, in the user's data folder. */
#ifndef MINES_STATS_HISTORY_H
#define MINES_STATS_HISTORY_H

#include <stdbool.h>
#include <stdint.h>

#include "base/error.h"
#include "mines/level.h"

enum history_result { HISTORY_WON, HISTORY_LOST, HISTORY_ABANDONED };

enum { HISTORY_TAGS = 1000000 };

struct history_game {
    int64_t date; /* of its end, in seconds since 1970 */
    int64_t ms;
    struct mines_size size;
    int tag;          /* below HISTORY_TAGS; tells apart games that end in the same second */
    int bbbv, solved; /* the board's 3BV, and how much of that was done */
    int clicks;
    enum history_result result;
    bool no_guess;
    bool ranked; /* nothing but its size could keep it from a top ten */
};

/* Oldest first. Start from { 0 }. */
struct history {
    struct history_game *games;
    int count, capacity;
    int damaged; /* lines that could not be read */
};

void history_add(struct history *history, const struct history_game *game);
void history_free(struct history *history);

/* Adds the stored games to `history`. A newer version fails here and below, and is left alone. */
bool history_load(struct history *history, struct error *error);

/* Adds all of these games to the stored ones, or none. It waits for the disk. */
bool history_store(const struct history *fresh, struct error *error);

bool history_erase(struct error *error);

#endif
