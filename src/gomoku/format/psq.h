/* Piskvork's game records, as kept by the Gomocup tournament. They have no version, and no rule. */
#ifndef GOMOKU_FORMAT_PSQ_H
#define GOMOKU_FORMAT_PSQ_H

#include "base/buffer.h"
#include "gomoku/session.h"

#define PSQ_EXTENSION ".psq"

/* Whether the text starts as a record does, valid or not. */
bool psq_recognise(const char *text);

/*
 * Replays the record under the `usual` rule, or if that does not allow its moves, under freestyle
 * or else exact five. Replaces the session only if one does; else the reason is "NAME:LINE:
 * message". A person's game against a computer stays one, and any other is between two players.
 */
bool psq_read(const char *text, const char *name, enum gomoku_rule usual,
              struct gomoku_session *session, struct error *error);

/* Appends the game, which must start with Black on an empty board. */
bool psq_write(const struct gomoku_session *session, struct buffer *out, struct error *error);

#endif
