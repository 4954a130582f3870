#include "store/file/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "base/policy.h"
#include "store/file/encoding.h"

bool file_missing(const char *path)
{
    struct stat status;

    return policy_may_open(path, NULL) && stat(path, &status) != 0 &&
           (errno == ENOENT || errno == ENOTDIR);
}

static bool too_large(const char *path, size_t limit, struct error *error)
{
    if (limit % (1 << 20) == 0)
        return error_at(error, path, 0, _("is too large: the limit is %zu MiB"), limit >> 20);
    if (limit % (1 << 10) == 0)
        return error_at(error, path, 0, _("is too large: the limit is %zu KiB"), limit >> 10);
    return error_at(error, path, 0, _("is too large: the limit is %zu bytes"), limit);
}

bool file_no_memory(const char *path, struct error *error)
{
    return error_at(error, path, 0, _("is too large for the memory that is free"));
}

static bool is_null_device(const struct stat *status)
{
    struct stat null;

    return S_ISCHR(status->st_mode) && stat("/dev/null", &null) == 0 &&
           null.st_rdev == status->st_rdev;
}

static bool read_all(int fd, const char *path, size_t limit, struct buffer *bytes,
                     struct error *error)
{
    struct stat status;
    char block[4096];

    if (fstat(fd, &status) != 0)
        return error_at(error, path, 0, "%s", strerror(errno));
    if (S_ISDIR(status.st_mode))
        return error_at(error, path, 0, _("is a directory, not a file"));
    if (!S_ISREG(status.st_mode) && !is_null_device(&status))
        return error_at(error, path, 0, _("is not a regular file"));
    if ((uintmax_t)status.st_size > limit)
        return too_large(path, limit, error);
    if (!buffer_reserve(bytes, (size_t)status.st_size))
        return file_no_memory(path, error);

    /* The file may grow meanwhile, so the limit is checked again. */
    while (bytes->length <= limit) {
        const ssize_t got = read(fd, block, sizeof block);

        if (got == 0)
            return true;
        if (got > 0 && !buffer_reserve(bytes, (size_t)got))
            return file_no_memory(path, error);
        if (got > 0)
            buffer_add(bytes, block, (size_t)got);
        else if (errno != EINTR)
            return error_at(error, path, 0, "%s", strerror(errno));
    }
    return too_large(path, limit, error);
}

bool file_read(const char *path, size_t limit, struct buffer *bytes, struct error *error)
{
    buffer_clear(bytes);
    if (!policy_may_open(path, error))
        return false;

    /* Without O_NONBLOCK, opening a pipe would wait for a writer. */
    const int fd = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (fd < 0)
        return error_at(error, path, 0, "%s", strerror(errno));

    const bool done = read_all(fd, path, limit, bytes, error);
    close(fd);
    return done;
}

bool file_read_text(const char *path, size_t limit, struct buffer *text, struct error *error)
{
    return file_read(path, limit, text, error) && encoding_decode(text, path, NULL, error);
}

bool file_cannot_write(const char *path, struct error *error)
{
    return error_at(error, path, 0, _("cannot be written: %s"), strerror(errno));
}

bool file_holds(const char *path, const struct buffer *bytes)
{
    struct buffer found = { 0 };
    const bool same = file_read(path, bytes->length + 1, &found, NULL) &&
                      found.length == bytes->length &&
                      memcmp(buffer_text(&found), buffer_text(bytes), found.length) == 0;

    buffer_free(&found);
    return same;
}

char *file_damaged_path(const char *stem, const char *first, const struct buffer *bytes)
{
    struct buffer path = { 0 };
    struct stat taken;

    buffer_printf(&path, "%s%s", stem, first);
    for (int number = 2; policy_may_open(path.data, NULL) && lstat(path.data, &taken) == 0;
         number++) {
        if (bytes && S_ISREG(taken.st_mode) && file_holds(path.data, bytes))
            break;
        buffer_clear(&path);
        buffer_printf(&path, "%s.damaged-%d", stem, number);
    }
    return path.data;
}

size_t file_line_end(const char *at)
{
    if (at[0] == '\r')
        return at[1] == '\n' ? 2 : 1;
    return at[0] == '\n';
}

bool file_next_line(struct file_lines *lines)
{
    if (!*lines->rest)
        return false;
    lines->text = lines->rest;
    lines->length = strcspn(lines->text, "\r\n");
    lines->rest += lines->length;
    lines->rest += file_line_end(lines->rest);
    lines->number++;
    return true;
}
