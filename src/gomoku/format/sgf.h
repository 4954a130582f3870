/* The Smart Game Format, FF[4], as programs for Gomoku and Renju write it. */
#ifndef GOMOKU_FORMAT_SGF_H
#define GOMOKU_FORMAT_SGF_H

#include "base/buffer.h"
#include "gomoku/format/games.h"

#define SGF_EXTENSION ".sgf"

/* A property of our own, whose value RU says that the rule was only assumed. */
#define SGF_ASSUMED "ASSUMED"

enum {
    SGF_FILE_MAX = 16 << 20, /* bytes */
    SGF_NODES_MAX = 1000000, /* in a file; a set-up stone after the root counts as one */
};

/* Whether a game tree starts anywhere in the text. */
bool sgf_recognise(const char *text);

/* Turns a file into UTF-8, in place, each game from the character set that it names. */
void sgf_decode(struct buffer *text, const char *name, struct gomoku_warnings *warnings);

/*
 * Adds the games of UTF-8 text. A bad move cuts its variation short, and a damaged game is left
 * out, each with a warning. Fails, with "NAME:LINE: message", if no game is left or a limit is
 * passed.
 */
bool sgf_read(const char *text, const char *name, enum gomoku_rule usual,
              struct gomoku_games *games, struct error *error);

/* Appends one game. */
void sgf_write(const struct gomoku_record *record, struct buffer *out);

#endif
