/* The games that the user has played: a shelf of saved games in the data folder. */
#ifndef GOMOKU_FORMAT_ARCHIVE_H
#define GOMOKU_FORMAT_ARCHIVE_H

#include "gomoku/session.h"
#include "store/file/folder.h"

#define GOMOKU_ARCHIVE_FOLDER "replays/gomoku"

enum { GOMOKU_ARCHIVE_MAX = 10000 }; /* games; the oldest make room */

/*
 * Keeps a game whose clock is stopped, with any moves that could still be redone. `date` is in
 * microseconds since the epoch. A game without moves, or one that is there already, adds nothing.
 * A game that was kept unfinished and has gone on replaces its earlier state. May wait for a lock.
 */
bool gomoku_archive_store(const struct gomoku_session *session, int64_t date, struct error *error);

/* The names of the games, the newest first. Listing reads no file. */
struct gomoku_archive {
    char *folder;
    struct folder files;
};

/* Fails only if the user has no data folder. Free the archive in either case. */
bool gomoku_archive_list(struct gomoku_archive *archive, struct error *error);
void gomoku_archive_free(struct gomoku_archive *archive);

/* The path of a game, to be freed. */
char *gomoku_archive_path(const struct gomoku_archive *archive, int index);

/* When a game was last played, in seconds since the epoch. */
int64_t gomoku_archive_date(const struct gomoku_archive *archive, int index);

/* Reads the game at a path of gomoku_archive_path(). */
bool gomoku_archive_read(const char *path, struct gomoku_session *session, struct error *error);

#endif
