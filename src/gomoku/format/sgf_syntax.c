#include "gomoku/format/sgf_syntax.h"

#include <string.h>

#include "base/text.h"
#include "store/file/file.h"

#define SPACES " \t\r\n\v\f"
#define SMALL "abcdefghijklmnopqrstuvwxyz"
#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define NAME_LETTERS CAPITALS "0123456789" SMALL

struct sgf_scanner sgf_scanner_of(const char *text)
{
    return (struct sgf_scanner){ .at = text, .counted = text, .line = 1, .values = "" };
}

static const char *skip_spaces(const char *at)
{
    return at + strspn(at, SPACES);
}

bool sgf_find_game(struct sgf_scanner *scanner)
{
    for (const char *at = scanner->at; *at; at++) {
        if (*at == '(' && *skip_spaces(at + 1) == ';') {
            scanner->at = at;
            return true;
        }
    }
    return false;
}

/* From the opening bracket of a value to its closing one, or to the end of the text. */
static const char *value_end(const char *at)
{
    while (*at && *at != ']')
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return at;
}

/* Old files spell AB as AddBlack, so small letters are dropped unless there are no others. */
static void take_name(struct sgf_scanner *scanner, const char *name, size_t length)
{
    const bool all_small = strspn(name, SMALL) == length;
    size_t kept = 0;

    for (size_t i = 0; i < length && kept + 1 < sizeof scanner->name; i++)
        if (all_small || name[i] < 'a')
            scanner->name[kept++] = all_small ? (char)(name[i] - 'a' + 'A') : name[i];
    scanner->name[kept] = '\0';
}

enum sgf_token sgf_next(struct sgf_scanner *scanner)
{
    for (;;) {
        const char *start = skip_spaces(scanner->at);
        const size_t length = strspn(start, NAME_LETTERS);

        scanner->at = start + (*start != '\0');
        switch (*start) {
        case '\0':
            return SGF_END;
        case '(':
            return SGF_OPEN;
        case ')':
            return SGF_CLOSE;
        case ';':
            return SGF_NODE;
        default:
            break;
        }
        scanner->values = skip_spaces(start + length);
        if (length > 0)
            scanner->at = start + length;
        for (const char *at = scanner->values; *at == '['; at = skip_spaces(scanner->at)) {
            at = value_end(at);
            scanner->at = at + (*at != '\0');
        }
        if (length > 0 && *scanner->values == '[') {
            take_name(scanner, start, length);
            return SGF_PROPERTY;
        }
    }
}

bool sgf_next_property(struct sgf_scanner *scanner)
{
    struct sgf_scanner ahead = *scanner;

    if (sgf_next(&ahead) != SGF_PROPERTY)
        return false;
    *scanner = ahead;
    return true;
}

bool sgf_hides_move(const struct sgf_scanner *scanner)
{
    const int length = sizeof ";B[hh]" - 1;

    if (scanner->at - scanner->values <= length)
        return false;

    const char *tail = scanner->at - length;

    return strchr(";\r\n", tail[0]) && strchr("BW", tail[1]) && tail[2] == '[' &&
           strchr(";()" CAPITALS, *skip_spaces(scanner->at));
}

bool sgf_is(const struct sgf_scanner *scanner, const char *name)
{
    return strcmp(scanner->name, name) == 0;
}

bool sgf_next_value(struct sgf_scanner *scanner, struct buffer *text)
{
    const char *at = scanner->values;

    buffer_clear(text);
    if (*at++ != '[')
        return false;
    while (*at && *at != ']') {
        const bool escaped = at[0] == '\\' && at[1];
        const char *start = at += escaped;

        if (file_line_end(at)) {
            at += file_line_end(at);
            buffer_add_text(text, escaped ? "" : "\n");
        } else if (text_printable(text_next(&at))) {
            buffer_add(text, start, (size_t)(at - start));
        } else {
            buffer_add_char(text, strchr(SPACES, *start) ? ' ' : '?');
        }
    }
    scanner->values = skip_spaces(at + (*at != '\0'));
    return true;
}

const char *sgf_next_word(struct sgf_scanner *scanner, struct buffer *text)
{
    sgf_next_value(scanner, text);
    for (size_t i = 0; i < text->length; i++)
        if (text->data[i] == '\n')
            text->data[i] = ' ';
    while (text->length > 0 && text->data[text->length - 1] == ' ')
        text->data[--text->length] = '\0';
    return skip_spaces(buffer_text(text));
}

int sgf_line(struct sgf_scanner *scanner)
{
    for (; scanner->counted < scanner->at; scanner->counted++)
        scanner->line += file_line_end(scanner->counted) == 1;
    return scanner->line;
}

void sgf_add_value(struct buffer *out, const char *text)
{
    buffer_add_char(out, '[');
    for (char last = '\0'; *text; last = *text++) {
        if (*text == ']' || *text == '\\' || (*text == '[' && (last == 'B' || last == 'W')))
            buffer_add_char(out, '\\');
        buffer_add_char(out, *text);
    }
    buffer_add_char(out, ']');
}
