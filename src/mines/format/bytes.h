/*
 * A cursor in a binary file. Reading past the end fails as "cut short". The first failure is the
 * one kept, and after it all reads give 0.
 */
#ifndef MINES_FORMAT_BYTES_H
#define MINES_FORMAT_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

/* Start from { .content = ... }. */
struct bytes {
    const struct buffer *content;
    size_t at;
    size_t end;      /* of the section being read; 0 for the end of the content */
    bool recognised; /* enough was valid that the file is surely in this format */
    bool failed;
    struct error reason; /* "byte OFFSET: message", counted from 0 */
};

/* Records a failure at `offset`, unless there has been one. Returns false. */
bool bytes_fail(struct bytes *in, size_t offset, const char *format, ...) PRINTF_LIKE(3, 4);

size_t bytes_left(const struct bytes *in);

/* The next `count` bytes; NULL after a failure. */
const uint8_t *bytes_take(struct bytes *in, size_t count);

/* An unsigned big-endian number of up to eight bytes. */
uint64_t bytes_number(struct bytes *in, size_t count);

/* An unsigned big-endian number of up to three bytes. */
int bytes_int(struct bytes *in, size_t count);

/* A big-endian number in two's complement, of up to three bytes. */
int bytes_signed(struct bytes *in, size_t count);

/* A string that ends in a NUL, which lasts as long as the content; "" after a failure. */
const char *bytes_string(struct bytes *in);

/* Moves on to where `mark` next starts. */
bool bytes_seek(struct bytes *in, const char *mark);

/* Appends the lowest `count` bytes of a number, big-endian. */
void bytes_add_number(struct buffer *out, uint64_t value, int count);

#endif
