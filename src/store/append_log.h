/*
 * A text file that only grows: a heading with a version, then a record on each line. Any number of
 * processes may add to it at once. An interrupted write leaves a partial line, which the next write
 * ends, so the start of a record must never be a valid record itself.
 */
#ifndef STORE_APPEND_LOG_H
#define STORE_APPEND_LOG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

enum { APPEND_LOG_FILE_MAX = 256 << 20 }; /* bytes */

struct append_log {
    const char *name;    /* in the user's data folder */
    const char *heading; /* the first line is this, a space and the version */
    int version;
};

/* Receives a line that is not blank, without its line end. It may hold any bytes. */
typedef void append_log_taker(void *context, const char *line, size_t length);

/* A missing file is an empty one. A newer version, or another heading, fails and is left alone. */
bool append_log_read(const struct append_log *log, append_log_taker *take, void *context,
                     struct error *error);

/* The size of the file in bytes; 0 if there is none. */
int64_t append_log_size(const struct append_log *log);

/*
 * Adds whole lines and syncs them. After a failure none of them is there. A file of an older
 * version gets the current heading, so its records must be valid in every later version.
 */
bool append_log_append(const struct append_log *log, const struct buffer *lines,
                       struct error *error);

/* Removes every record. */
bool append_log_clear(const struct append_log *log, struct error *error);

#endif
