#include "store/conf/edit.h"

#include <string.h>

#include "store/conf/keyval.h"
#include "store/file/file.h"

struct span {
    size_t start, end;
};

/* The value of the last entry for a key, even a faulty one; `end` is 0 if there is none. */
static struct span find_value(const char *text, const char *key, const char *alias)
{
    struct keyval_reader reader = { .text = text };
    struct span found = { 0 };

    for (const struct keyval_entry *entry; (entry = keyval_next(&reader));)
        if (strcmp(entry->key, key) == 0 || (alias && strcmp(entry->key, alias) == 0))
            found = (struct span){ entry->value_start, entry->end };
    return found;
}

/* The offset just past the line "# KEY = ...", or else the end of the text. */
static size_t after_commented_entry(const char *text, const char *key)
{
    struct file_lines lines = { .rest = text };

    while (file_next_line(&lines)) {
        const char *at = lines.text + strspn(lines.text, "# \t");

        if (lines.text[0] != '#' || strncmp(at, key, strlen(key)) != 0)
            continue;
        at += strlen(key);
        if (at[strspn(at, " \t")] == '=')
            break;
    }
    return (size_t)(lines.rest - text);
}

/* The new line ends as the text's first one does. */
static void insert_entry(struct buffer *out, const char *text, size_t at, const char *key,
                         const char *value)
{
    const char *first_end = text + strcspn(text, "\r\n");
    const char *line_end = *first_end ? first_end : "\n";

    buffer_clear(out);
    buffer_add(out, text, at);
    if (at > 0 && !file_line_end(text + at - 1))
        buffer_add(out, line_end, file_line_end(line_end));
    buffer_printf(out, "%s = %s", key, value);
    buffer_add(out, line_end, file_line_end(line_end));
    buffer_add_text(out, text + at);
}

void edit_entry(struct buffer *text, const char *key, const char *alias, const char *value)
{
    const char *old = buffer_text(text);
    const struct span span = find_value(old, key, alias);
    struct buffer edited = { 0 };

    if (span.end > 0) {
        buffer_add(&edited, old, span.start);
        buffer_printf(&edited, "%s%s%s", span.start == span.end ? " " : "", value, old + span.end);
    } else {
        insert_entry(&edited, old, after_commented_entry(old, key), key, value);
        /* That place may be inside a block comment. */
        if (find_value(edited.data, key, alias).end == 0)
            insert_entry(&edited, old, text->length, key, value);
    }
    buffer_free(text);
    *text = edited;
}
