/* A run of bytes that grows. Start from { 0 }; once written to, `data` ends in a NUL. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/util.h"

struct buffer {
    char *data;
    size_t length; /* without the closing NUL */
    size_t capacity;
};

void buffer_add(struct buffer *buffer, const void *bytes, size_t length);
void buffer_add_char(struct buffer *buffer, char c);
void buffer_add_text(struct buffer *buffer, const char *text);
void buffer_printf(struct buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Makes room for `length` more bytes. False, with nothing changed, if memory is too short. */
bool buffer_reserve(struct buffer *buffer, size_t length);

void buffer_add_base64(struct buffer *buffer, const void *bytes, size_t length);

/* The contents as a string, "" while there are none. */
const char *buffer_text(const struct buffer *buffer);

/* Removes the first `length` bytes. */
void buffer_drop(struct buffer *buffer, size_t length);

/* Empties the buffer, and keeps its memory. */
void buffer_clear(struct buffer *buffer);

/* Leaves the buffer as { 0 }. */
void buffer_free(struct buffer *buffer);

#endif
