/*
 * The games that are open for study: those of the last file, and every earlier one that has unsaved
 * changes. So opening something else never loses work.
 */
#ifndef UI_GOMOKU_STUDY_SHELF_H
#define UI_GOMOKU_STUDY_SHELF_H

#include "base/buffer.h"
#include "gomoku/format/games.h"
#include "ui/gomoku/study/game.h"

enum { SHELF_TEXT_VERSION = 1 };

/* Start from { 0 }. */
struct shelf {
    struct study_game *games;
    int count, capacity;
    int current;
};

void shelf_free(struct shelf *shelf);

/* Closes the games that have no unsaved changes. Add one afterwards, or choose one. */
void shelf_clear(struct shelf *shelf);

/* Takes over a record, leaving { 0 }, and makes it current. `path` may be NULL. */
struct study_game *shelf_add(struct shelf *shelf, struct gomoku_record *record, const char *path);

void shelf_remove(struct shelf *shelf, int index);

int shelf_count_unsaved(const struct shelf *shelf);

/* A copy of the unsaved games, without their edits to undo. */
struct shelf shelf_copy_unsaved(const struct shelf *shelf);

/* Writes the games in the form in which they wait for the next start. */
void shelf_write(const struct shelf *shelf, struct buffer *out);

/* Reads that form into a shelf that is { 0 }, and stays so after a failure. */
bool shelf_read(const char *text, const char *name, struct shelf *shelf, struct error *error);

/*
 * Saves a game in the format of the path's extension. Saved to the file of several games that it
 * came from, it takes its own place among them.
 */
bool shelf_save(struct study_game *game, const char *path, struct gomoku_warnings *warnings,
                struct error *error);

#endif
