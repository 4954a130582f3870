/* The file of a waiting game: a version, a short note, then the game in its own format. */
#ifndef STORE_WAITING_H
#define STORE_WAITING_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"

enum { WAITING_FILE_MAX = 64 << 20 }; /* bytes */

/* What going on with a game needs, beyond the game itself. */
struct waiting_note {
    bool closed;     /* the program ended in good order, so the time is the true one */
    bool crashed;    /* at some earlier time it did not */
    bool from_file;  /* the game began as a file of the player's */
    int counted;     /* a bit for each result that the records already hold */
    int column, row; /* of the cursor, from 1 */
};

/* Appends all that comes before the game. */
void waiting_write(const struct waiting_note *note, struct buffer *out);

enum waiting_result { WAITING_SOUND, WAITING_DAMAGED, WAITING_NEWER };

/*
 * Reads the note, and leaves the game in `text`, with its lines numbered as in the file. The game
 * starts with its own version, of which `game_version` is the newest known. The caller frees the
 * buffer, also after a failure.
 */
enum waiting_result waiting_load(const char *path, int game_version, struct waiting_note *note,
                                 struct buffer *text, struct error *error);

#endif
