/* Another program's bytes, cut into lines that wait to be taken. */
#ifndef BASE_INBOX_H
#define BASE_INBOX_H

#include <stdbool.h>

#include "base/buffer.h"

enum {
    INBOX_LINE_MAX = 4096,    /* bytes kept of a line */
    INBOX_BYTES_MAX = 1 << 20 /* waiting, before the inbox counts as full */
};

struct inbox_line {
    char text[INBOX_LINE_MAX + 1]; /* never empty; no blank at either end, and '?' for a NUL */
    bool cut;                      /* it was longer */
};

/* Start from { 0 }. */
struct inbox {
    struct buffer waiting; /* each line is a byte for `cut`, the text and a NUL */
    size_t taken;          /* bytes of it */
    struct inbox_line partial;
    size_t partial_length;
    void (*arrived)(void *context, const struct inbox_line *line); /* for each line; or NULL */
    void *context;
};

/* CR and LF each end a line. Blank lines and byte-order marks are dropped. */
void inbox_add(struct inbox *inbox, const char *bytes, size_t length);

/* False if no whole line waits. */
bool inbox_take(struct inbox *inbox, struct inbox_line *line);

/* A full inbox still takes bytes, but a reader should leave them in the pipe for now. */
bool inbox_full(const struct inbox *inbox);

void inbox_free(struct inbox *inbox);

#endif
