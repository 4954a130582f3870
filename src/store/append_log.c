#include "store/append_log.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "store/conf/document.h"
#include "store/file/encoding.h"
#include "store/file/file.h"
#include "store/file/lock.h"
#include "store/file/path.h"
#include "store/file/replace.h"

#define BLANKS " \t\r\n"

enum { HEAD_SIZE = 256 }; /* the heading lies within so many bytes of the start */

enum head { HEAD_GOOD, HEAD_OLDER, HEAD_NONE, HEAD_BAD };

/* Steps past the heading. A file that ends before its heading does has none. */
static enum head read_head(const struct append_log *log, const char *path, const char **at,
                           const char *end, struct error *error)
{
    const size_t length = strlen(log->heading);
    const char *text = *at + encoding_bom_length(*at);
    char *rest = NULL;
    long version = 0;
    struct error reason;

    text += strspn(text, BLANKS);

    const size_t left = (size_t)(end - text) - (text < end && end[-1] == ' ');
    if (left <= length && end - *at < HEAD_SIZE && strncasecmp(text, log->heading, left) == 0)
        return HEAD_NONE;
    if (strncasecmp(text, log->heading, length) == 0)
        version = strtol(text + length, &rest, 10);
    if (!document_check_version(version, log->version, &reason)) {
        error_at(error, path, 1, _("is left alone: %s"), reason.text);
        return HEAD_BAD;
    }
    if (version < 1) {
        error_at(error, path, 1, _("does not start with \"%s %d\"; fix or remove it"), log->heading,
                 log->version);
        return HEAD_BAD;
    }
    *at = rest;
    return version < log->version ? HEAD_OLDER : HEAD_GOOD;
}

/* A crash can leave NULs where data should have been, so those end a line too. */
static void take_lines(const char *at, const char *end, append_log_taker *take, void *context)
{
    while (at < end) {
        at += strspn(at, BLANKS);

        const size_t length = strcspn(at, "\r\n");
        if (length > 0)
            take(context, at, length);
        at += length + (at + length < end);
    }
}

bool append_log_read(const struct append_log *log, append_log_taker *take, void *context,
                     struct error *error)
{
    char *path = path_user(PATH_DATA, log->name, error);
    struct buffer bytes = { 0 };
    bool done = path && (file_missing(path) || file_read(path, APPEND_LOG_FILE_MAX, &bytes, error));

    /* The owner keeps what it reads, which takes about as much memory again. */
    if (done && !memory_has_room(2 * bytes.length))
        done = file_no_memory(path, error);
    if (done) {
        const char *at = buffer_text(&bytes);
        const char *end = at + bytes.length;
        const enum head head = read_head(log, path, &at, end, error);

        if (head == HEAD_GOOD || head == HEAD_OLDER)
            take_lines(at, end, take, context);
        done = head != HEAD_BAD;
    }
    buffer_free(&bytes);
    free(path);
    return done;
}

int64_t append_log_size(const struct append_log *log)
{
    char *path = path_user(PATH_DATA, log->name, NULL);
    struct stat status;
    const bool found = path && stat(path, &status) == 0;

    free(path);
    return found ? status.st_size : 0;
}

static bool write_new(const struct append_log *log, const char *path, const struct buffer *lines,
                      struct error *error)
{
    struct buffer text = { 0 };

    buffer_printf(&text, "%s %d\n%s", log->heading, log->version, lines ? buffer_text(lines) : "");

    const bool done = replace_file(path, &text, error);
    buffer_free(&text);
    return done;
}

/* Rewrites the file with the current heading in place of its first `skipped` bytes. */
static bool upgrade(const struct append_log *log, const char *path, size_t skipped,
                    const struct buffer *lines, struct error *error)
{
    struct buffer old = { 0 }, text = { 0 };
    bool done = file_read(path, APPEND_LOG_FILE_MAX, &old, error);

    if (done) {
        buffer_printf(&text, "%s %d", log->heading, log->version);
        if (old.length > skipped)
            buffer_add(&text, old.data + skipped, old.length - skipped);
        buffer_printf(&text, "%s%s", text.data[text.length - 1] == '\n' ? "" : "\n",
                      buffer_text(lines));
        done = replace_file(path, &text, error);
    }
    buffer_free(&old);
    buffer_free(&text);
    return done;
}

static bool add_lines(int fd, const char *path, const struct buffer *lines, struct error *error)
{
    const off_t size = lseek(fd, 0, SEEK_END);
    struct buffer text = { 0 };
    char last = '\0';

    if (size < 0 || pread(fd, &last, 1, size - 1) < 0)
        return file_cannot_write(path, error);
    if (!replace_has_room(path, lines->length, error))
        return false;
    if ((size_t)size + lines->length >= APPEND_LOG_FILE_MAX)
        return error_at(error, path, 0, _("is full; move it away to start another"));
    buffer_printf(&text, "%s%s", last == '\n' ? "" : "\n", buffer_text(lines));

    const bool done = replace_write_all(fd, &text) && fsync(fd) == 0;
    if (!done) {
        file_cannot_write(path, error);
        (void)!ftruncate(fd, size);
    }
    buffer_free(&text);
    return done;
}

/* The caller holds the lock. If `lines` is NULL, the log is emptied. */
static bool write_locked(const struct append_log *log, const char *path, const struct buffer *lines,
                         struct error *error)
{
    char start[HEAD_SIZE + 1] = "";
    const char *at = start;
    const int fd = open(path, O_RDWR | O_CLOEXEC);

    if (fd < 0)
        return errno == ENOENT ? write_new(log, path, lines, error)
                               : file_cannot_write(path, error);

    const ssize_t got = read(fd, start, HEAD_SIZE);
    const enum head head = got < 0 ? HEAD_BAD : read_head(log, path, &at, start + got, error);
    bool done = false;

    if (got < 0)
        file_cannot_write(path, error);
    else if (head == HEAD_GOOD && lines)
        done = add_lines(fd, path, lines, error);
    else if (head == HEAD_OLDER && lines)
        done = upgrade(log, path, (size_t)(at - start), lines, error);
    else if (head != HEAD_BAD)
        done = write_new(log, path, lines, error);
    close(fd);
    return done;
}

static bool update(const struct append_log *log, const struct buffer *lines, struct error *error)
{
    char *path = path_user(PATH_DATA, log->name, error);
    struct lock lock;
    bool done = path && !lines && file_missing(path);

    if (path && !done && lock_take(&lock, path, error)) {
        done = write_locked(log, path, lines, error);
        lock_release(&lock);
    }
    free(path);
    return done;
}

bool append_log_append(const struct append_log *log, const struct buffer *lines,
                       struct error *error)
{
    return update(log, lines, error);
}

bool append_log_clear(const struct append_log *log, struct error *error)
{
    return update(log, NULL, error);
}
