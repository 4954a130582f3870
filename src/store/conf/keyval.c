/*
 * Given a whole file, libconfuse stops at the first mistake, miscounts lines after a comment, lets
 * an open quote swallow the rest and expands ${VARIABLES}. So the text is cut into entries here,
 * in one pass, and each goes to a new parser with its comments gone and every word quoted.
 */
#include "store/conf/keyval.h"

#include <confuse.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/file/file.h"

#define SPACES " \t\f\v"
#define PUNCTUATION "={},"
#define PLAIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."

enum token_type {
    TOKEN_END,
    TOKEN_NEWLINE, /* also a comment that spans lines */
    TOKEN_PUNCTUATION,
    TOKEN_WORD, /* unquoted, with any spaces inside it */
    TOKEN_STRING,
    TOKEN_OPEN_STRING,
    TOKEN_OPEN_COMMENT,
};

struct token {
    enum token_type type;
    const char *text;
    size_t length;
};

static size_t rest_of_line(const char *at)
{
    return strcspn(at, "\r\n");
}

static bool starts_line_comment(const char *at)
{
    return at[0] == '#' || (at[0] == '/' && at[1] == '/');
}

static bool starts_block_comment(const char *at)
{
    return at[0] == '/' && at[1] == '*';
}

/* Text pasted from a web page or typed with a Chinese keyboard has spaces beyond ASCII's. */
static size_t space_length(const char *at)
{
    static const char *const wide[] = { u8"\u00a0", u8"\u3000", u8"\ufeff" };

    for (int i = 0; i < COUNT_OF(wide); i++)
        if (at[0] == wide[i][0] && strncmp(at, wide[i], strlen(wide[i])) == 0)
            return strlen(wide[i]);
    return *at && strchr(SPACES, *at);
}

/* The length of the block comment that starts here; 0 if there is none, or it never ends. */
static size_t block_comment_length(struct keyval_reader *reader, const char *at)
{
    if (!starts_block_comment(at) || reader->comments_never_close)
        return 0;
    for (size_t i = 2; at[i]; i++)
        if (at[i] == '*' && at[i + 1] == '/')
            return i + 2;
    reader->comments_never_close = true;
    return 0;
}

/* Steps over spaces and comments, up to a token or through a comment that ends a line. */
static void skip_blanks(struct keyval_reader *reader)
{
    const int line = reader->lines_passed;

    while (reader->lines_passed == line) {
        const char *at = reader->text + reader->offset;
        const size_t length = starts_line_comment(at)
                                  ? rest_of_line(at)
                                  : space_length(at) + block_comment_length(reader, at);

        if (length == 0)
            return;
        for (size_t i = 0; i < length; i++)
            reader->lines_passed += file_line_end(at + i) == 1;
        reader->offset += length;
    }
}

static struct token scan_string(const char *at)
{
    size_t length = 1;

    for (bool escaped = false; at[length] && !file_line_end(at + length); length++) {
        if (!escaped && at[length] == at[0])
            return (struct token){ TOKEN_STRING, at, length + 1 };
        escaped = !escaped && at[length] == '\\';
    }
    return (struct token){ TOKEN_OPEN_STRING, at, length };
}

static struct token scan_word(const char *at)
{
    struct token word = { TOKEN_WORD, at, 0 };

    while (!strchr(PUNCTUATION "\r\n", *at) && !starts_line_comment(at) &&
           !starts_block_comment(at)) {
        const size_t space = space_length(at);

        at += space ? space : 1;
        if (!space)
            word.length = (size_t)(at - word.text);
    }
    return word;
}

static struct token scan(const char *at)
{
    if (!*at)
        return (struct token){ TOKEN_END, at, 0 };
    if (file_line_end(at))
        return (struct token){ TOKEN_NEWLINE, at, file_line_end(at) };
    if (strchr(PUNCTUATION, *at))
        return (struct token){ TOKEN_PUNCTUATION, at, 1 };
    if (starts_block_comment(at))
        return (struct token){ TOKEN_OPEN_COMMENT, at, rest_of_line(at) };
    return *at == '\'' || *at == '"' ? scan_string(at) : scan_word(at);
}

static struct token next_token(struct keyval_reader *reader)
{
    const int line = reader->lines_passed;

    skip_blanks(reader);
    if (reader->lines_passed != line)
        return (struct token){ TOKEN_NEWLINE, reader->text + reader->offset, 0 };

    const struct token token = scan(reader->text + reader->offset);
    reader->offset += token.length;
    reader->lines_passed += token.type == TOKEN_NEWLINE;
    return token;
}

static bool ends_line(struct token token)
{
    return token.type == TOKEN_END || token.type == TOKEN_NEWLINE;
}

static bool is_mark(struct token token, char mark)
{
    return token.type == TOKEN_PUNCTUATION && token.text[0] == mark;
}

static void add_quoted(struct buffer *out, const char *value, size_t length)
{
    buffer_add_char(out, '\'');
    for (size_t i = 0; i < length; i++) {
        if (value[i] == '\'' || value[i] == '\\')
            buffer_add_char(out, '\\');
        buffer_add_char(out, value[i]);
    }
    buffer_add_char(out, '\'');
}

void keyval_add_quoted(struct buffer *out, const char *value)
{
    if (!strstr(value, "*/")) {
        add_quoted(out, value, strlen(value));
        return;
    }
    /* This value could close a comment left open further up; only double quotes can escape it. */
    buffer_add_char(out, '"');
    for (; *value; value++)
        buffer_printf(out, "%s%c", strchr("\"\\$/", *value) ? "\\" : "", *value);
    buffer_add_char(out, '"');
}

void keyval_add_word(struct buffer *out, const char *value)
{
    if (*value && !value[strspn(value, PLAIN)])
        buffer_add_text(out, value);
    else
        keyval_add_quoted(out, value);
}

/* Spells a token so that libconfuse expands nothing in it. */
static void add_token(struct buffer *out, struct token token)
{
    bool escaped = false;

    if (token.type == TOKEN_WORD) {
        add_quoted(out, token.text, token.length);
        return;
    }
    for (size_t i = 0; i < token.length; i++) {
        if (token.text[0] == '"' && token.text[i] == '$' && !escaped)
            buffer_add_char(out, '\\');
        buffer_add_char(out, token.text[i]);
        escaped = !escaped && token.text[i] == '\\';
    }
}

static const char *token_problem(struct token token)
{
    if (token.type == TOKEN_OPEN_STRING)
        return _("the quote is never closed");
    if (token.type == TOKEN_OPEN_COMMENT)
        return _("the comment is never closed with */");
    return is_mark(token, '=') ? _("more than one = on the line") : NULL;
}

/* Whether the list that is open here is closed before the next entry begins. */
static bool list_closes(struct keyval_reader *reader)
{
    struct keyval_reader ahead = *reader;
    struct token token;

    do
        token = next_token(&ahead);
    while (token.type != TOKEN_END && !is_mark(token, '}') && !token_problem(token));
    reader->comments_never_close = ahead.comments_never_close;
    return is_mark(token, '}');
}

static void keep_quiet(cfg_t *parser, const char *format, va_list arguments)
{
    (void)parser;
    (void)format;
    (void)arguments;
}

/* `source` is "values = {...}". */
static bool parse_values(struct keyval_entry *entry, const char *source)
{
    cfg_opt_t options[] = { CFG_STR_LIST("values", NULL, CFGF_NONE), CFG_END() };
    cfg_t *parser = cfg_init(options, CFGF_NONE);

    if (!parser)
        return false;
    cfg_set_error_function(parser, keep_quiet);

    const bool parsed = cfg_parse_buf(parser, source) == CFG_SUCCESS;
    if (parsed) {
        entry->count = (int)cfg_size(parser, "values");
        entry->values = memory_alloc((size_t)entry->count + 1, sizeof *entry->values);
        for (int i = 0; i < entry->count; i++)
            entry->values[i] = memory_string(cfg_getnstr(parser, "values", (unsigned)i));
    }
    cfg_free(parser);
    return parsed;
}

/* Reads to the end of the line, or of a list that goes on over several. */
static const char *read_value(struct keyval_reader *reader, struct buffer *source)
{
    struct keyval_entry *entry = &reader->entry;

    entry->value_start = entry->end = reader->offset;

    struct token token = next_token(reader);
    if (ends_line(token)) {
        buffer_add_text(source, "values = {''}");
        return NULL;
    }

    const bool list = is_mark(token, '{');
    bool too_long = false;
    bool in_list = list && list_closes(reader);
    const char *problem =
        list && !in_list ? _("the list, or a quote in it, is never closed") : NULL;

    entry->value_start = (size_t)(token.text - reader->text);
    buffer_add_text(source, list ? "values = " : "values = {");
    for (; in_list || !ends_line(token); token = next_token(reader)) {
        if (!problem)
            problem = token_problem(token);
        in_list = in_list && !is_mark(token, '}');
        too_long |= source->length + token.length > KEYVAL_ENTRY_MAX;
        if (token.type != TOKEN_NEWLINE && !too_long)
            add_token(source, token);
        entry->end = reader->offset;
    }
    buffer_add_text(source, list ? "" : "}");
    return too_long || source->length > KEYVAL_ENTRY_MAX ? _("the value is too long") : problem;
}

/* `first` is the first token on its line. */
static const char *read_entry(struct keyval_reader *reader, struct token first)
{
    struct keyval_entry *entry = &reader->entry;
    struct buffer source = { 0 };
    struct token token = next_token(reader);

    if (first.type == TOKEN_STRING)
        first = (struct token){ TOKEN_WORD, first.text + 1, first.length - 2 };
    if (first.type != TOKEN_WORD || first.length == 0 || !is_mark(token, '=')) {
        while (!ends_line(token))
            token = next_token(reader);
        return token_problem(first) && !is_mark(first, '=') ? token_problem(first)
                                                            : _("expected key = value");
    }
    for (size_t i = 0; i < first.length && i + 1 < sizeof entry->key; i++) {
        const char c = first.text[i];

        entry->key[i] = (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
    }

    const char *problem = read_value(reader, &source);
    if (!problem && !parse_values(entry, source.data))
        problem = _("expected one value, or a list such as {a, b}");
    buffer_free(&source);
    return problem;
}

void keyval_close(struct keyval_reader *reader)
{
    for (int i = 0; i < reader->entry.count; i++)
        free(reader->entry.values[i]);
    free(reader->entry.values);
    reader->entry = (struct keyval_entry){ 0 };
}

const struct keyval_entry *keyval_next(struct keyval_reader *reader)
{
    struct token first;

    keyval_close(reader);
    do
        first = next_token(reader);
    while (first.type == TOKEN_NEWLINE);
    if (first.type == TOKEN_END)
        return NULL;

    reader->entry.line = reader->lines_passed + 1;
    reader->entry.start = (size_t)(first.text - reader->text);
    reader->entry.problem = read_entry(reader, first);
    return &reader->entry;
}

bool keyval_int(const struct keyval_entry *entry, int index, int low, int high, int *number)
{
    int64_t value = 0;

    if (!text_to_int64(entry->values[index], &value) || value < low || value > high)
        return false;
    *number = (int)value;
    return true;
}
