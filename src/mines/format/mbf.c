#include "mines/format/mbf.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "mines/format/foreign.h"

#define BLANKS " \t\r\n"
#define HEX_DIGITS "0123456789abcdefABCDEF"

enum { HEADER_BYTES = 4, BYTES_MAX = HEADER_BYTES + 2 * UINT16_MAX };

bool mbf_read(struct bytes *in, struct mines_replay *replay)
{
    struct mines_size size;

    size.width = bytes_int(in, 1);
    size.height = bytes_int(in, 1);
    size.mines = bytes_int(in, 2);
    in->recognised = !in->failed && size.mines > 0 && bytes_left(in) == 2 * (size_t)size.mines;
    replay->bare = true;
    return foreign_read_mines(in, size, 0, FOREIGN_COLUMN_ROW_FROM_0, replay) &&
           (bytes_left(in) == 0 ||
            bytes_fail(in, in->at, _("more follows the last of the %d mines"), size.mines));
}

/* Appends the bytes, up to one too many for any board. Returns the text that follows them. */
static const char *decode_hex(const char *text, struct buffer *content)
{
    for (text += strspn(text, BLANKS); strspn(text, HEX_DIGITS) == 2;
         text += strspn(text, BLANKS)) {
        const char pair[] = { text[0], text[1], '\0' };

        if (content->length <= BYTES_MAX)
            buffer_add_char(content, (char)strtol(pair, NULL, 16));
        text += 2;
    }
    return text;
}

bool mbf_recognise_hex(const char *text)
{
    struct buffer content = { 0 };

    decode_hex(text, &content);

    const bool hex = content.length >= HEADER_BYTES;
    buffer_free(&content);
    return hex;
}

bool mbf_read_hex(const char *text, const char *name, struct mines_replay *replay,
                  struct error *error)
{
    struct buffer content = { 0 };
    struct bytes in = { .content = &content };
    const bool valid = *decode_hex(text, &content)
                           ? bytes_fail(&in, content.length, _("expected two hexadecimal digits"))
                           : mbf_read(&in, replay);

    buffer_free(&content);
    return valid || error_at(error, name, 0, "%s", in.reason.text);
}

void mbf_write(const struct mines_replay *replay, struct buffer *out)
{
    const struct mines_field *field = &replay->session.start.field;
    const struct mines_size size = field->size;
    const uint8_t header[HEADER_BYTES] = { (uint8_t)size.width, (uint8_t)size.height,
                                           (uint8_t)(size.mines >> 8), (uint8_t)size.mines };

    buffer_add(out, header, sizeof header);
    for (int cell = 0; cell < mines_size_cells(size); cell++) {
        const uint8_t place[] = { (uint8_t)(cell % size.width), (uint8_t)(cell / size.width) };

        if (field->mine[cell])
            buffer_add(out, place, sizeof place);
    }
}
