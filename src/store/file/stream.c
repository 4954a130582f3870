#include "store/file/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/policy.h"
#include "store/file/encoding.h"

/* Drops the bytes that have been taken, and waits for some more or the end. */
static bool read_more(struct stream *stream, struct error *error)
{
    struct buffer *bytes = &stream->bytes;
    char block[4096];
    ssize_t got = 0;

    if (stream->at > 0) {
        bytes->length -= stream->at;
        memmove(bytes->data, bytes->data + stream->at, bytes->length + 1);
        stream->at = 0;
    }
    do
        got = read(stream->fd, block, sizeof block);
    while (got < 0 && errno == EINTR);
    if (got < 0)
        return error_at(error, stream->name, 0, "%s", strerror(errno));
    buffer_add(bytes, block, (size_t)got);
    stream->ended = got == 0;
    return true;
}

static bool decode_whole(struct stream *stream, struct error *error)
{
    while (!stream->ended) {
        if (!read_more(stream, error))
            return false;
        if (stream->bytes.length > STREAM_UTF16_MAX)
            return error_at(error, stream->name, 0,
                            _("is too large: the limit for UTF-16 is %d MiB"),
                            STREAM_UTF16_MAX / 1024 / 1024);
    }
    return encoding_decode(&stream->bytes, stream->name, NULL, error);
}

bool stream_open(struct stream *stream, const char *path, struct error *error)
{
    const bool standard = strcmp(path, "-") == 0;

    *stream = (struct stream){ .name = path, .fd = -1 };
    if (!policy_may_open(path, error))
        return false;
    stream->fd = standard ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_NOCTTY | O_CLOEXEC);
    if (stream->fd < 0)
        return error_at(error, path, 0, "%s", strerror(errno));
    while (stream->bytes.length < 2 && !stream->ended)
        if (!read_more(stream, error))
            return false;
    return stream->bytes.length < 2 ||
           encoding_detect(stream->bytes.data, 2).form == ENCODING_UTF8 ||
           decode_whole(stream, error);
}

void stream_close(struct stream *stream)
{
    if (stream->fd >= 0)
        close(stream->fd);
    buffer_free(&stream->bytes);
}

static enum stream_status refuse(const struct stream *stream, const char *reason,
                                 struct error *error)
{
    error_at(error, stream->name, stream->line.number, "%s", reason);
    return STREAM_FAILED;
}

enum stream_status stream_next(struct stream *stream, struct error *error)
{
    struct file_lines *line = &stream->line;

    line->number += line->number < INT_MAX;
    for (;;) {
        if (stream->after_cr && stream->at < stream->bytes.length) {
            stream->at += stream->bytes.data[stream->at] == '\n';
            stream->after_cr = false;
        }
        line->text = buffer_text(&stream->bytes) + stream->at;
        line->length = strcspn(line->text, "\r\n");

        const bool whole = stream->at + line->length < stream->bytes.length;
        if (line->length > STREAM_LINE_MAX)
            return refuse(stream, _("the line is too long: the limit is 64 KiB"), error);
        if (whole && !line->text[line->length])
            return refuse(stream, _("not a text file: it holds a NUL byte"), error);
        if (whole || stream->ended) {
            stream->after_cr = line->text[line->length] == '\r';
            stream->at += line->length + whole;
            return whole || line->length > 0 ? STREAM_LINE : STREAM_END;
        }
        if (!read_more(stream, error))
            return STREAM_FAILED;
    }
}
