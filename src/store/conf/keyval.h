/* Text in libconfuse's `key = value` syntax, read so that a mistake costs only its own line. */
#ifndef STORE_CONF_KEYVAL_H
#define STORE_CONF_KEYVAL_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

enum {
    KEYVAL_FILE_MAX = 1 << 20, /* bytes in a file */
    KEYVAL_ENTRY_MAX = 4096,   /* bytes in a value as it is written */
    KEYVAL_KEY_SIZE = 64,
};

/* One `key = value` or `key = {value, ...}`. Nothing after the = is an empty value. */
struct keyval_entry {
    int line;
    const char *problem;       /* what is wrong with the syntax, or NULL */
    char key[KEYVAL_KEY_SIZE]; /* in lower case; "" unless `key =` was there */
    char **values;             /* without their quotes */
    int count;
    size_t start, value_start, end; /* offsets in the text; a comment may follow `end` */
};

/* Start from { .text = text }. */
struct keyval_reader {
    const char *text;
    size_t offset;
    int lines_passed;
    bool comments_never_close; /* cached, so that the search for an end is made once */
    struct keyval_entry entry;
};

/* The next entry, good or bad, valid until the next call; NULL at the end. */
const struct keyval_entry *keyval_next(struct keyval_reader *reader);

/* Frees the current entry. Needed only by a caller who stops before the end. */
void keyval_close(struct keyval_reader *reader);

/* Reads value `index` of an entry. False unless it is a number from `low` to `high`. */
bool keyval_int(const struct keyval_entry *entry, int index, int low, int high, int *number);

/* Appends a value in quotes, so that it reads back exactly. */
void keyval_add_quoted(struct buffer *out, const char *value);

/* Appends a value that reads back exactly, in quotes only if it needs them. */
void keyval_add_word(struct buffer *out, const char *value);

#endif
