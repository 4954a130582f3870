/* Reading files that may be anything: too big, not files at all, or text in any common form. */
#ifndef STORE_FILE_FILE_H
#define STORE_FILE_FILE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

/* Says that the file is too large for the memory that is free, and returns false. */
bool file_no_memory(const char *path, struct error *error);

/* Whether there is nothing at `path`, as opposed to something that may not be readable. */
bool file_missing(const char *path);

/*
 * Replaces `bytes` with the contents of a regular file of at most `limit` bytes. A folder, a pipe,
 * a device other than /dev/null, a larger file or one that does not fit in memory is refused at
 * once, as "PATH: reason". The caller frees the buffer, also after a failure.
 */
bool file_read(const char *path, size_t limit, struct buffer *bytes, struct error *error);

/* Reads a file as file_read() does, and decodes it to UTF-8 without a BOM or any NUL. */
bool file_read_text(const char *path, size_t limit, struct buffer *text, struct error *error);

/* Sets "PATH: cannot be written: " and the cause in errno. Returns false. */
bool file_cannot_write(const char *path, struct error *error);

/* Whether `path` is a readable file with exactly these contents. */
bool file_holds(const char *path, const struct buffer *bytes);

/*
 * The path under which to set a damaged file aside, to be freed: `stem` followed by `first`, or
 * else by ".damaged-2", ".damaged-3" and so on. It is the first that is free, or that already holds
 * `bytes` if those are given.
 */
char *file_damaged_path(const char *stem, const char *first, const struct buffer *bytes);

/* The length of the line end that starts at `at`: 2 for CRLF, 1 for LF or CR, else 0. */
size_t file_line_end(const char *at);

/* A walk over the lines of a text. Start from { .rest = text }. */
struct file_lines {
    const char *rest;
    const char *text; /* the current line, which does not end in a NUL */
    size_t length;    /* without its line end */
    int number;       /* from 1 */
};

/* Steps to the next line; false when there is none. The last one needs no line end. */
bool file_next_line(struct file_lines *lines);

#endif
