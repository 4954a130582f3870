#include "mines/format/bytes.h"

#include <stdarg.h>
#include <string.h>

#include "base/language.h"

bool bytes_fail(struct bytes *in, size_t offset, const char *format, ...)
{
    struct message cause;
    va_list arguments;

    if (in->failed)
        return false;
    in->failed = true;
    va_start(arguments, format);
    message_vset(&cause, format, arguments);
    va_end(arguments);
    return error_set(&in->reason, _("byte %zu: %s"), offset, cause.text);
}

size_t bytes_left(const struct bytes *in)
{
    return (in->end ? in->end : in->content->length) - in->at;
}

const uint8_t *bytes_take(struct bytes *in, size_t count)
{
    if (count > bytes_left(in))
        bytes_fail(in, in->at + bytes_left(in), "%s",
                   in->end ? _("a section is cut short") : _("the file is cut short"));
    if (in->failed)
        return NULL;
    in->at += count;
    return (const uint8_t *)buffer_text(in->content) + in->at - count;
}

uint64_t bytes_number(struct bytes *in, size_t count)
{
    const uint8_t *bytes = bytes_take(in, count);
    uint64_t value = 0;

    for (size_t i = 0; bytes && i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

int bytes_int(struct bytes *in, size_t count)
{
    return (int)bytes_number(in, count);
}

int bytes_signed(struct bytes *in, size_t count)
{
    const int sign = 1 << (8 * count - 1);

    return (bytes_int(in, count) ^ sign) - sign;
}

const char *bytes_string(struct bytes *in)
{
    const char *text = buffer_text(in->content) + in->at;

    return !in->failed && bytes_take(in, strlen(text) + 1) ? text : "";
}

bool bytes_seek(struct bytes *in, const char *mark)
{
    const char *content = buffer_text(in->content);
    const size_t length = strlen(mark);

    while (!in->failed &&
           (content[in->at] != mark[0] || strncmp(content + in->at, mark, length) != 0))
        bytes_take(in, 1);
    return !in->failed;
}

void bytes_add_number(struct buffer *out, uint64_t value, int count)
{
    while (count-- > 0)
        buffer_add_char(out, (char)(value >> 8 * count));
}
