/* Saved games: versioned text that holds a session's terms, its timed moves and its result. */
#ifndef GOMOKU_FORMAT_GOMOKU_TEXT_H
#define GOMOKU_FORMAT_GOMOKU_TEXT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "gomoku/session.h"

#define GOMOKU_EXTENSION ".gomoku"

enum { GOMOKU_TEXT_VERSION = 2 };   /* the newest */
enum { GOMOKU_FILE_MAX = 1 << 20 }; /* bytes */

/*
 * Appends the game as it stands at `now`, in the oldest version that holds it. Moves that were
 * undone are left out.
 */
void gomoku_text_write(const struct gomoku_session *session, int64_t now, struct buffer *out);

/*
 * Replays `text` move by move, and replaces the session only if all is valid; else the reason is
 * "NAME:LINE: message". The game comes back `from_file`, with any result it has already counted,
 * and its clock waiting for gomoku_session_resume() or the next move.
 */
bool gomoku_text_read(const char *text, const char *name, struct gomoku_session *session,
                      struct error *error);

/* Whether the text starts as a saved game does, valid or not. */
bool gomoku_text_recognise(const char *text);

#endif
