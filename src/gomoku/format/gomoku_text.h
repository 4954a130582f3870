/* Saved games: versioned text that holds a session's terms, its timed moves and its result. */
#ifndef GOMOKU_FORMAT_GOMOKU_TEXT_H
#define GOMOKU_FORMAT_GOMOKU_TEXT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "gomoku/session.h"

#define GOMOKU_EXTENSION ".gomoku"

enum { GOMOKU_TEXT_VERSION = 1 };
enum { GOMOKU_FILE_MAX = 1 << 20 }; /* bytes */

/* Appends the game as it stands at `now`. Moves that were undone are left out. */
void gomoku_text_write(const struct gomoku_session *session, int64_t now, struct buffer *out);

/*
 * Replays `text` move by move, and replaces the session only if all is sound; else the reason is
 * "NAME:LINE: message". The game comes back `from_file`, with any result it has already counted,
 * and its clock waiting for gomoku_session_resume() or the next move.
 */
bool gomoku_text_read(const char *text, const char *name, struct gomoku_session *session,
                      struct error *error);

/*
 * The same with a file, which may also be Piskvork's: saving goes by the extension, and loading by
 * the content. Saving replaces whatever is there, whole or not at all.
 */
bool gomoku_format_save(const struct gomoku_session *session, int64_t now, const char *path,
                        struct error *error);
bool gomoku_format_load(const char *path, struct gomoku_session *session, struct error *error);

/* A file that names no rule is tried under `usual` first, where the above tries freestyle. */
bool gomoku_format_load_under(const char *path, enum gomoku_rule usual,
                              struct gomoku_session *session, struct error *error);

#endif
