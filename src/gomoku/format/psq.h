/* Piskvork's game records, as kept by the Gomocup tournament. They have no version. */
#ifndef GOMOKU_FORMAT_PSQ_H
#define GOMOKU_FORMAT_PSQ_H

#include "base/buffer.h"
#include "gomoku/format/games.h"

#define PSQ_EXTENSION ".psq"

/* Whether the text starts as a record does, valid or not. */
bool psq_recognise(const char *text);

/*
 * Adds the game, under the rule of its league, or else the first from `usual` on that suits it.
 * Fails with "NAME:LINE: message". A person's game against a computer stays one, and any other is
 * between two players.
 */
bool psq_read(const char *text, const char *name, enum gomoku_rule usual,
              struct gomoku_games *games, struct error *error);

/* Appends the main line, which must start with Black on an empty board. */
bool psq_write(const struct gomoku_record *record, struct buffer *out, struct error *error);

#endif
