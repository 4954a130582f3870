#include "base/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Lengthens the buffer and returns where the new bytes go. */
static char *extend(struct buffer *buffer, size_t length)
{
    const size_t start = buffer->length;

    buffer->length += length;
    if (buffer->length >= buffer->capacity) {
        buffer->capacity = buffer->length + buffer->length / 2 + 64;
        buffer->data = memory_resize(buffer->data, buffer->capacity, 1);
    }
    buffer->data[buffer->length] = '\0';
    return buffer->data + start;
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t length)
{
    char *room = extend(buffer, length);

    if (length > 0)
        memcpy(room, bytes, length);
}

void buffer_add_char(struct buffer *buffer, char c)
{
    *extend(buffer, 1) = c;
}

void buffer_add_text(struct buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_printf(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        return;
    va_start(arguments, format);
    vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

bool buffer_reserve(struct buffer *buffer, size_t length)
{
    const size_t needed = buffer->length + length + 1;

    if (needed <= buffer->capacity)
        return true;
    if (!memory_has_room(needed))
        return false;
    buffer->capacity = needed;
    buffer->data = memory_resize(buffer->data, needed, 1);
    buffer->data[buffer->length] = '\0';
    return true;
}

const char *buffer_text(const struct buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

void buffer_add_base64(struct buffer *buffer, const void *bytes, size_t length)
{
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";

    for (size_t at = 0; at < length; at += 3) {
        unsigned long group = 0;

        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < length ? ((const unsigned char *)bytes)[i] : 0);
        for (size_t i = 0; i < 4; i++)
            buffer_add_char(buffer, digits[at + i <= length ? group >> (18 - 6 * i) & 63 : 64]);
    }
}

void buffer_drop(struct buffer *buffer, size_t length)
{
    buffer->length -= length;
    if (length > 0)
        memmove(buffer->data, buffer->data + length, buffer->length + 1);
}

void buffer_clear(struct buffer *buffer)
{
    buffer->length = 0;
    if (buffer->data)
        buffer->data[0] = '\0';
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->data);
    *buffer = (struct buffer){ 0 };
}
