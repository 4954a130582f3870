/* The syntax of SGF, apart from its meaning: brackets, nodes, properties and their values. */
#ifndef GOMOKU_FORMAT_SGF_SYNTAX_H
#define GOMOKU_FORMAT_SGF_SYNTAX_H

#include <stdbool.h>

#include "base/buffer.h"

enum sgf_token { SGF_END, SGF_OPEN, SGF_CLOSE, SGF_NODE, SGF_PROPERTY };

/* A walk over a text, which a copy can look ahead in. Start with sgf_scanner_of(). */
struct sgf_scanner {
    const char *at;
    const char *counted; /* how far `line` has been counted */
    int line;
    char name[32];      /* of the last property, in capitals and digits */
    const char *values; /* those of its values that have not been taken */
};

struct sgf_scanner sgf_scanner_of(const char *text);

/* Steps to just before the next game tree. False if there is none. */
bool sgf_find_game(struct sgf_scanner *scanner);

/* Steps over the next token, and over anything before it that is none. */
enum sgf_token sgf_next(struct sgf_scanner *scanner);

/* Steps over the next token only if it is a property. */
bool sgf_next_property(struct sgf_scanner *scanner);

/* Whether the property's last value ends as a move does, and so has lost its closing bracket. */
bool sgf_hides_move(const struct sgf_scanner *scanner);

/* Whether the last property has this name. */
bool sgf_is(const struct sgf_scanner *scanner, const char *name);

/*
 * Replaces `text` with the last property's next value, without its escapes: printable UTF-8 and
 * newlines. False when there is none.
 */
bool sgf_next_value(struct sgf_scanner *scanner, struct buffer *text);

/* The last property's next value on one line, without spaces at its ends; "" if there is none. */
const char *sgf_next_word(struct sgf_scanner *scanner, struct buffer *text);

/* The number of the line that has been reached, from 1. */
int sgf_line(struct sgf_scanner *scanner);

/* Appends `text` as a value, in brackets. */
void sgf_add_value(struct buffer *out, const char *text);

#endif
