#include "store/file/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

#include "base/language.h"
#include "base/text.h"
#include "store/file/file.h"

static const char *const charsets[] = {
    [ENCODING_UTF8] = "UTF-8", [ENCODING_UTF16_LE] = "UTF-16LE", [ENCODING_UTF16_BE] = "UTF-16BE"
};

size_t encoding_bom_length(const char *text)
{
    return strncmp(text, TEXT_BOM, strlen(TEXT_BOM)) == 0 ? strlen(TEXT_BOM) : 0;
}

struct encoding encoding_detect(const char *bytes, size_t length)
{
    size_t zeros[2] = { 0, 0 };

    if (encoding_bom_length(bytes) > 0)
        return (struct encoding){ ENCODING_UTF8, true };
    if (strncmp(bytes, "\xff\xfe", 2) == 0)
        return (struct encoding){ ENCODING_UTF16_LE, true };
    if (strncmp(bytes, "\xfe\xff", 2) == 0)
        return (struct encoding){ ENCODING_UTF16_BE, true };

    /* Without a BOM, UTF-16 is known by the one zero byte in each of its ASCII characters. */
    for (size_t i = 0; i < length; i++)
        zeros[i % 2] += bytes[i] == '\0';
    const bool odd = zeros[1] > zeros[0];
    if (length < 2 || zeros[odd] * 8 <= length || (!bytes[0] && !bytes[1]))
        return (struct encoding){ ENCODING_UTF8, false };
    return (struct encoding){ odd ? ENCODING_UTF16_LE : ENCODING_UTF16_BE, false };
}

/*
 * Appends `in` to `out`. An invalid byte becomes `stand_in`, or if that is NUL fails with the cause
 * in errno.
 */
static bool transcode(const struct buffer *in, const char *from, const char *to, char stand_in,
                      struct buffer *out)
{
    char *at = in->data;
    size_t left = in->length;
    int cause = E2BIG;
    iconv_t converter = iconv_open(to, from);

    if ((intptr_t)converter == -1) {
        errno = ENOTSUP;
        return false;
    }
    while (left > 0 && (cause == E2BIG || stand_in)) {
        char block[4096];
        char *end = block;
        size_t room = sizeof block;

        cause = iconv(converter, &at, &left, &end, &room) == (size_t)-1 ? errno : 0;
        buffer_add(out, block, (size_t)(end - block));
        if (stand_in && cause != E2BIG && left > 0) {
            buffer_add_char(out, stand_in);
            at++;
            left--;
        }
    }
    iconv_close(converter);
    errno = cause;
    return left == 0;
}

static bool convert(const struct buffer *in, enum encoding_form from, enum encoding_form to,
                    struct buffer *out)
{
    if (from != to)
        return transcode(in, charsets[from], charsets[to], '\0', out);
    buffer_add(out, buffer_text(in), in->length);
    return true;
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
    const struct encoding encoding = encoding_detect(buffer_text(bytes), bytes->length);
    const bool utf8 = encoding.form == ENCODING_UTF8;
    struct buffer decoded = { 0 };

    /* Two bytes of UTF-16 become at most three of UTF-8. */
    if (!utf8 && !buffer_reserve(&decoded, bytes->length / 2 * 3))
        return file_no_memory(name, error);

    const bool converted = utf8 || convert(bytes, encoding.form, ENCODING_UTF8, &decoded);
    const struct buffer *text = utf8 ? bytes : &decoded;
    const char *start = buffer_text(text);
    const bool valid = converted && strlen(start) == text->length;

    if (valid) {
        if (!utf8) {
            buffer_free(bytes);
            *bytes = decoded;
            decoded = (struct buffer){ 0 };
        }
        buffer_add_text(bytes, ""); /* so that even an empty text has its NUL */
        buffer_drop(bytes, encoding_bom_length(bytes->data));
    } else if (!converted && errno == ENOTSUP) {
        error_at(error, name, 0, _("is in UTF-16, which this system's iconv cannot convert"));
    } else {
        error_at(error, name, last_line_number(start), "%s",
                 utf8 ? _("not a text file: it holds a NUL byte")
                      : _("not a text file: it holds a NUL or broken UTF-16"));
    }
    if (found)
        *found = encoding;
    buffer_free(&decoded);
    return valid;
}

bool encoding_decode_from(struct buffer *text, const char *charset)
{
    struct buffer decoded = { 0 };

    if (!transcode(text, charset, charsets[ENCODING_UTF8], '?', &decoded))
        return false;
    buffer_free(text);
    *text = decoded;
    return true;
}

bool encoding_encode(struct buffer *text, struct encoding encoding)
{
    struct buffer marked = { 0 };

    buffer_printf(&marked, "%s%s", encoding.bom ? TEXT_BOM : "", buffer_text(text));
    buffer_clear(text);

    const bool done = convert(&marked, ENCODING_UTF8, encoding.form, text);
    buffer_free(&marked);
    return done;
}
