/* Text that is read a line at a time as it arrives, from a file, a pipe or standard input. */
#ifndef STORE_FILE_STREAM_H
#define STORE_FILE_STREAM_H

#include <stdbool.h>

#include "store/file/file.h"

enum {
    STREAM_LINE_MAX = 64 * 1024,        /* in bytes */
    STREAM_UTF16_MAX = 4 * 1024 * 1024, /* UTF-16 is read whole before its first line is given */
};

struct stream {
    const char *name;       /* for errors */
    struct file_lines line; /* the current one; it lasts until the next is asked for */
    int fd;
    struct buffer bytes;
    size_t at;     /* the first byte that has not been taken */
    bool ended;    /* there are no more bytes to come */
    bool after_cr; /* an LF now belongs to the last line's end */
};

enum stream_status { STREAM_LINE, STREAM_END, STREAM_FAILED };

/* "-" is standard input; `path` is borrowed. Close the stream, also after a failure. */
bool stream_open(struct stream *stream, const char *path, struct error *error);
void stream_close(struct stream *stream);

/* Never waits for more than the end of the line. Errors read "NAME:LINE: reason". */
enum stream_status stream_next(struct stream *stream, struct error *error);

#endif
