#include "base/text.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <wchar.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xc0) == 0x80;
}

static bool is_scalar(uint32_t code)
{
    return code < TEXT_INVALID && (code < 0xd800 || code > 0xdfff);
}

uint32_t text_next(const char **text)
{
    static const uint32_t least[] = { 0, 0, 0x80, 0x800, 0x10000 };
    const char *at = *text;
    const unsigned char lead = (unsigned char)*at;

    *text += lead != 0;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc0 || lead >= 0xf8)
        return TEXT_INVALID;

    const int length = 2 + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t code = lead & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if (!is_continuation(at[i]))
            return TEXT_INVALID;
        code = code << 6 | ((unsigned char)at[i] & 0x3fU);
    }
    if (code < least[length] || !is_scalar(code))
        return TEXT_INVALID;
    *text = at + length;
    return code;
}

const char *text_previous(const char *text, const char *at)
{
    while (at > text && is_continuation(*--at))
        continue;
    return at;
}

int text_encode(uint32_t code, char bytes[TEXT_CHAR_MAX])
{
    static const uint32_t lead[] = { 0, 0, 0xc0, 0xe0, 0xf0 };
    const int length = 1 + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);

    for (int i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(lead[length] | code);
    return length;
}

bool text_printable(uint32_t code)
{
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool layout = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);

    return is_scalar(code) && !control && !layout;
}

void text_clean(char *out, size_t size, const char *text)
{
    size_t used = 0;

    while (*text) {
        char bytes[TEXT_CHAR_MAX];
        const uint32_t code = text_next(&text);
        const size_t length = (size_t)text_encode(text_printable(code) ? code : '?', bytes);

        if (used + length >= size)
            break;
        memcpy(out + used, bytes, length);
        used += length;
    }
    out[used] = '\0';
}

int text_char_width(uint32_t code)
{
    const int width = code >= 0x80 && text_printable(code) ? wcwidth((wchar_t)code) : 1;

    return width < 0 ? 1 : width;
}

int text_span_width(const char *text, size_t length)
{
    int width = 0;

    for (const char *end = text + length; text < end;)
        width += text_char_width(text_next(&text));
    return width;
}

int text_width(const char *text)
{
    return text_span_width(text, strlen(text));
}

bool text_has(const char *text, uint32_t code)
{
    while (*text)
        if (text_next(&text) == code)
            return true;
    return false;
}

/* Whether a line may end between two characters. Chinese and Japanese break without spaces. */
static bool may_break(uint32_t before, uint32_t after)
{
    static const char opening[] = "([{（［｛「『【《〈〔“‘";
    static const char closing[] = ",.:;!?)]}%，．。、：；！？）］｝」』】》〉〕％”’…";

    if (after == ' ')
        return true;
    if (before == ' ' || text_char_width(after) == 0 ||
        (text_char_width(before) < 2 && text_char_width(after) < 2))
        return false;
    return !text_has(opening, before) && !text_has(closing, after);
}

size_t text_wrap(const char *text, int width, const char **rest)
{
    const char *end = text;
    const char *last_break = NULL;
    uint32_t before = ' ';

    for (int used = 0; *end && *end != '\n';) {
        const char *next = end;
        const uint32_t code = text_next(&next);

        if (may_break(before, code))
            last_break = end;
        used += text_char_width(code);
        if (used > width && end > text) {
            end = last_break ? last_break : end;
            break;
        }
        before = code;
        end = next;
    }
    *rest = end + (*end == '\n' ? 1 : strspn(end, " "));
    return (size_t)(end - text);
}

static bool ends_path(const char *at)
{
    return !*at || *at == ':' || (*at == '/' && strchr(" (~", at[-1]));
}

void text_abridge_path(char *message, int bytes)
{
    static const char gap[] = "/...";
    const int gap_length = (int)strlen(gap);
    char *first = strchr(message, '/');
    const char *kept = first;

    if (bytes <= 0 || !first)
        return;
    for (const char *at = first + 1; !ends_path(at) && kept - first < bytes + gap_length; at++)
        kept = *at == '/' ? at : kept;
    if (kept - first <= gap_length)
        return;
    memmove(first + gap_length, kept, strlen(kept) + 1);
    memcpy(first, gap, (size_t)gap_length);
}

bool text_to_uint64(const char *text, uint64_t *value)
{
    uint64_t sum = 0;

    text += *text == '+';
    if (!*text)
        return false;
    for (; *text; text++) {
        const unsigned digit = (unsigned)(*text - '0');

        if (digit > 9 || sum > (UINT64_MAX - digit) / 10)
            return false;
        sum = sum * 10 + digit;
    }
    *value = sum;
    return true;
}

bool text_to_int64(const char *text, int64_t *value)
{
    const bool negative = text[0] == '-' && text[1] != '+';
    uint64_t size = 0;

    if (!text_to_uint64(text + negative, &size) || size > INT64_MAX)
        return false;
    *value = negative ? -(int64_t)size : (int64_t)size;
    return true;
}

struct seconds_text text_seconds(int64_t ms)
{
    struct seconds_text seconds;

    snprintf(seconds.text, sizeof seconds.text, "%lld.%03d", (long long)(ms / 1000),
             (int)(ms % 1000));
    return seconds;
}

int text_find_name(const char *const *names, const char *word)
{
    for (int i = 0; names[i]; i++)
        if (strcasecmp(names[i], word) == 0)
            return i;
    return -1;
}
