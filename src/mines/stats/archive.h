/*
 * The replays in the user's data folder. replays/recent/ has those of the last games, and
 * replays/top-ten/ those of every game that entered a top ten; only a withdrawn win leaves that.
 * A file's name follows from what the history, or a top ten, knows of its game.
 */
#ifndef MINES_STATS_ARCHIVE_H
#define MINES_STATS_ARCHIVE_H

#include "base/buffer.h"
#include "mines/stats/history.h"

enum { ARCHIVE_RECENT_MAX = 1000 };

enum archive_shelf { SHELF_RECENT, SHELF_TOP_TEN };

/* Stores a replay's bytes, then deletes the oldest recent replays beyond ARCHIVE_RECENT_MAX. */
bool archive_store(enum archive_shelf shelf, const struct history_game *game,
                   const struct buffer *replay, struct error *error);

/* Deletes a game's replay, if there is one. */
void archive_remove(enum archive_shelf shelf, const struct history_game *game);

/* The path of a game's replay, to be freed; NULL if there is none. A top ten needs no tag. */
char *archive_find(enum archive_shelf shelf, const struct history_game *game);

#endif
