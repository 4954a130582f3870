/* Moves as people paste them: `h8i9j10`, `H8 I9`, SGF pairs, Gomocup's offsets and PlayOK. */
#ifndef GOMOKU_FORMAT_MOVE_LIST_H
#define GOMOKU_FORMAT_MOVE_LIST_H

#include "base/buffer.h"
#include "gomoku/format/games.h"

#define MOVE_LIST_EXTENSION ".txt"

/* Whether the text starts as a list of moves does, valid or not. */
bool move_list_recognise(const char *text);

/*
 * Adds the games of the text: one, unless it has several PlayOK records or lines of offsets. Fails
 * at the first thing that is no legal move, with "NAME:LINE: message".
 */
bool move_list_read(const char *text, const char *name, enum gomoku_rule usual,
                    struct gomoku_games *games, struct error *error);

/* Appends the moves up to `node`, as "h8i9j10". They must start with Black on an empty board. */
bool move_list_write(const struct gomoku_record *record, int node, struct buffer *out,
                     struct error *error);

#endif
