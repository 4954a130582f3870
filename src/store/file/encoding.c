#include "store/file/encoding.h"

#include <string.h>

#include "base/text.h"

#define UTF8_BOM "\xef\xbb\xbf"

enum {
    BOM = 0xfeff,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_BITS = 10,
    SURROGATE_MASK = (1 << SURROGATE_BITS) - 1,
    FIRST_PAIRED = 0x10000, /* the first character that takes two units */
};

static bool starts_with(const struct buffer *bytes, const char *mark)
{
    return strncmp(buffer_text(bytes), mark, strlen(mark)) == 0;
}

size_t encoding_bom_length(const char *text)
{
    return strncmp(text, UTF8_BOM, strlen(UTF8_BOM)) == 0 ? strlen(UTF8_BOM) : 0;
}

/* Without a BOM, UTF-16 gives itself away by the zero half of its many ASCII characters. */
static struct encoding detect(const struct buffer *bytes)
{
    size_t zeros[2] = { 0, 0 };

    if (starts_with(bytes, UTF8_BOM))
        return (struct encoding){ ENCODING_UTF8, true };
    if (starts_with(bytes, "\xff\xfe"))
        return (struct encoding){ ENCODING_UTF16_LE, true };
    if (starts_with(bytes, "\xfe\xff"))
        return (struct encoding){ ENCODING_UTF16_BE, true };

    for (size_t i = 0; i < bytes->length; i++)
        zeros[i % 2] += bytes->data[i] == '\0';
    const bool odd = zeros[1] > zeros[0];
    if (zeros[odd] * 8 <= bytes->length)
        return (struct encoding){ ENCODING_UTF8, false };
    return (struct encoding){ odd ? ENCODING_UTF16_LE : ENCODING_UTF16_BE, false };
}

/* 0 past the end. */
static uint32_t take_unit(const struct buffer *bytes, size_t *at, enum encoding_form form)
{
    if (*at + 2 > bytes->length)
        return 0;

    const uint32_t first = (unsigned char)bytes->data[(*at)++];
    const uint32_t second = (unsigned char)bytes->data[(*at)++];
    return form == ENCODING_UTF16_LE ? second << 8 | first : first << 8 | second;
}

static bool is_surrogate(uint32_t unit, uint32_t half)
{
    return unit >> SURROGATE_BITS == half >> SURROGATE_BITS;
}

/* Like its twin below, this stops at the first thing that is not text, and returns false. */
static bool decode_utf16(const struct buffer *bytes, struct encoding encoding, struct buffer *text)
{
    for (size_t at = encoding.bom ? 2 : 0; at < bytes->length;) {
        uint32_t code = take_unit(bytes, &at, encoding.form);
        char utf8[TEXT_CHAR_MAX];

        if (code == 0 || is_surrogate(code, LOW_SURROGATE))
            return false;
        if (is_surrogate(code, HIGH_SURROGATE)) {
            const uint32_t low = take_unit(bytes, &at, encoding.form);

            if (!is_surrogate(low, LOW_SURROGATE))
                return false;
            code = FIRST_PAIRED + ((code & SURROGATE_MASK) << SURROGATE_BITS);
            code += low & SURROGATE_MASK;
        }
        buffer_add(text, utf8, (size_t)text_encode(code, utf8));
    }
    return true;
}

static bool decode_utf8(const struct buffer *bytes, struct encoding encoding, struct buffer *text)
{
    const size_t skipped = encoding.bom ? strlen(UTF8_BOM) : 0;

    buffer_add_text(text, buffer_text(bytes) + skipped);
    return skipped + text->length == bytes->length;
}

static int last_line_number(const char *text)
{
    int number = 1;

    for (; *text; text++)
        number += *text == '\n' || (*text == '\r' && text[1] != '\n');
    return number;
}

bool encoding_decode(struct buffer *bytes, const char *name, struct encoding *found,
                     struct error *error)
{
    const struct encoding encoding = detect(bytes);
    const bool utf8 = encoding.form == ENCODING_UTF8;
    struct buffer text = { 0 };

    if (!(utf8 ? decode_utf8 : decode_utf16)(bytes, encoding, &text)) {
        error_at(error, name, last_line_number(buffer_text(&text)), "not a text file: it holds %s",
                 utf8 ? "a NUL byte" : "a NUL or broken UTF-16");
        buffer_free(&text);
        return false;
    }
    if (found)
        *found = encoding;
    buffer_free(bytes);
    *bytes = text;
    return true;
}

static void add_unit(struct buffer *bytes, uint32_t unit, enum encoding_form form)
{
    const bool little = form == ENCODING_UTF16_LE;

    buffer_add_char(bytes, (char)(little ? unit : unit >> 8));
    buffer_add_char(bytes, (char)(little ? unit >> 8 : unit));
}

static void encode_utf16(const char *text, struct encoding encoding, struct buffer *bytes)
{
    if (encoding.bom)
        add_unit(bytes, BOM, encoding.form);
    while (*text) {
        uint32_t code = text_next(&text);

        if (code == TEXT_INVALID)
            code = '?';
        if (code >= FIRST_PAIRED) {
            code -= FIRST_PAIRED;
            add_unit(bytes, HIGH_SURROGATE + (code >> SURROGATE_BITS), encoding.form);
            code = LOW_SURROGATE + (code & SURROGATE_MASK);
        }
        add_unit(bytes, code, encoding.form);
    }
}

void encoding_encode(struct buffer *text, struct encoding encoding)
{
    struct buffer bytes = { 0 };

    if (encoding.form == ENCODING_UTF8)
        buffer_printf(&bytes, "%s%s", encoding.bom ? UTF8_BOM : "", buffer_text(text));
    else
        encode_utf16(buffer_text(text), encoding, &bytes);
    buffer_free(text);
    *text = bytes;
}
