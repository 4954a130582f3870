#include "store/conf/config.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/conf/keyval.h"
#include "store/file/encoding.h"
#include "store/file/file.h"
#include "store/file/lock.h"
#include "store/file/replace.h"

enum { WARNINGS_MAX = 100, COMMENT_WIDTH = 76 };

void config_warn(struct config_warnings *warnings, const struct error *problem)
{
    if (warnings->count > WARNINGS_MAX)
        return;

    const bool full = warnings->count == WARNINGS_MAX;
    warnings->texts = memory_grow(warnings->texts, &warnings->capacity, warnings->count + 1,
                                  sizeof *warnings->texts);
    warnings->texts[warnings->count++] =
        memory_string(full ? _("the settings have more problems than these") : problem->text);
}

void config_warnings_free(struct config_warnings *warnings)
{
    for (int i = 0; i < warnings->count; i++)
        free(warnings->texts[i]);
    free(warnings->texts);
    *warnings = (struct config_warnings){ 0 };
}

struct config config_open(const struct schema *table, void *values,
                          struct config_warnings *warnings)
{
    struct config config = { .table = table, .values = values, .warnings = warnings };

    config.origins = memory_alloc((size_t)table->count, sizeof *config.origins);
    for (int i = 0; i < table->count; i++)
        setting_reset(&table->rows[i], values);
    return config;
}

void config_close(struct config *config)
{
    for (int i = 0; i < config->table->count; i++)
        free(config->origins[i].file);
    free(config->origins);
}

const struct setting *config_find(const struct schema *table, const char *name)
{
    for (const struct setting *row = table->rows; row < table->rows + table->count; row++)
        if (strcasecmp(row->name, name) == 0 || (row->alias && strcasecmp(row->alias, name) == 0))
            return row;
    return NULL;
}

/* A list may itself be in quotes, "{a, b}", as in a file where every value is quoted. */
static bool parse_entry(const struct setting *row, void *values, const struct keyval_entry *entry,
                        struct error *error)
{
    const bool quoted_list = row->type == SETTING_LIST && entry->count == 1 &&
                             entry->values[0][0] == '{' && entry->values[0][1];
    struct buffer line = { 0 };

    buffer_printf(&line, "list = %s", quoted_list ? entry->values[0] : "");

    struct keyval_reader reader = { .text = line.data };
    if (quoted_list && !keyval_next(&reader)->problem)
        entry = &reader.entry;

    const bool parsed = setting_parse(row, values, entry->values, entry->count, error);
    keyval_close(&reader);
    buffer_free(&line);
    return parsed;
}

static bool apply(struct config *config, const struct keyval_entry *entry, const char *file,
                  struct error *error)
{
    const struct setting *row = config_find(config->table, entry->key);

    if (!*entry->key)
        return error_set(error, "%s", entry->problem);
    if (!row)
        return error_set(error, _("unknown setting '%s'"), entry->key);
    if (entry->problem)
        return error_set(error, "%s: %s", row->name, entry->problem);
    if (!parse_entry(row, config->values, entry, error))
        return false;

    struct config_origin *origin = &config->origins[row - config->table->rows];
    free(origin->file);
    *origin = (struct config_origin){ ++config->order, memory_string(file), entry->line };
    return true;
}

bool config_read(struct config *config, const char *path, struct error *error)
{
    struct buffer text = { 0 };
    const bool readable = file_read_text(path, KEYVAL_FILE_MAX, &text, error);
    struct keyval_reader reader = { .text = readable ? buffer_text(&text) : "" };

    for (const struct keyval_entry *entry; (entry = keyval_next(&reader));) {
        struct error problem;

        if (!apply(config, entry, path, &problem)) {
            error_at(&problem, path, entry->line, "%s", problem.text);
            config_warn(config->warnings, &problem);
        }
    }
    buffer_free(&text);
    return readable;
}

/*
 * The shell has already taken one layer of quotes, so a value is in the file's syntax only if it is
 * wholly in quotes, or is a list. Anything else, such as `#1` or `O'Neil, Jo`, stands for itself.
 */
static bool is_literal(const struct setting *row, const char *value)
{
    const size_t length = strlen(value);

    if (length > 1 && strchr("'\"", value[0]) && value[length - 1] == value[0])
        return false;
    return row->type != SETTING_LIST || length == 1;
}

bool config_assign(struct config *config, const char *assignment, struct error *error)
{
    const char *equals = strchr(assignment, '=');
    struct buffer line = { 0 };

    if (!equals || assignment[strcspn(assignment, "\r\n")])
        return error_set(error, _("expected KEY=VALUE, not '%.200s'"), assignment);
    buffer_add(&line, assignment, strcspn(assignment, " ="));

    const struct setting *row = config_find(config->table, buffer_text(&line));
    const char *value = equals + 1 + (equals[1] == ' ' && equals[2]); /* allows "key = value" */
    bool done = false;

    if (row) {
        buffer_add_char(&line, '=');
        if (is_literal(row, value))
            keyval_add_quoted(&line, value);
        else
            buffer_add_text(&line, value);

        struct keyval_reader reader = { .text = line.data };
        struct keyval_entry entry = *keyval_next(&reader);
        entry.line = 0;
        done = apply(config, &entry, "--set", error);
        keyval_close(&reader);
    } else {
        error_set(error, _("unknown setting '%s'"), buffer_text(&line));
    }
    buffer_free(&line);
    return done;
}

static void add_entry(const struct setting *row, const void *values, struct buffer *out)
{
    buffer_printf(out, "%s = ", row->name);
    setting_add_value(row, values, out);
    buffer_add_char(out, '\n');
}

void config_print(const struct schema *table, const void *values, struct buffer *out)
{
    for (int i = 0; i < table->count; i++)
        add_entry(&table->rows[i], values, out);
}

static void add_comment(struct buffer *out, const char *text)
{
    while (*text) {
        const char *line = text;
        const int length = (int)text_wrap(line, COMMENT_WIDTH, &text);

        buffer_printf(out, "#%s%.*s\n", length > 0 ? " " : "", length, line);
    }
}

void config_template(const struct schema *table, struct buffer *out)
{
    void *defaults = memory_alloc(1, table->size);
    struct buffer about = { 0 };

    add_comment(out, table->heading);
    for (const struct setting *row = table->rows; row < table->rows + table->count; row++) {
        buffer_clear(&about);
        buffer_printf(&about, "%s.", row->help);
        if (row->type != SETTING_LIST && row->type != SETTING_BOOL) {
            buffer_add_text(&about, "\nTakes ");
            setting_add_range(row, &about);
            buffer_add_char(&about, '.');
        }
        buffer_add_char(out, '\n');
        add_comment(out, about.data);
        buffer_add_char(out, '#');
        setting_reset(row, defaults);
        add_entry(row, defaults, out);
    }
    buffer_free(&about);
    free(defaults);
}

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

/* The new line gets the same line end as the first line of the text. */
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

void config_edit(struct buffer *text, const char *key, const char *alias, const char *value)
{
    const char *old = buffer_text(text);
    const struct span span = find_value(old, key, alias);
    struct buffer edited = { 0 };

    if (span.end > 0) {
        buffer_add(&edited, old, span.start);
        buffer_printf(&edited, "%s%s%s", span.start == span.end ? " " : "", value, old + span.end);
    } else {
        insert_entry(&edited, old, after_commented_entry(old, key), key, value);
        /* If the commented entry was inside a block comment, add the line at the end instead. */
        if (find_value(edited.data, key, alias).end == 0)
            insert_entry(&edited, old, text->length, key, value);
    }
    buffer_free(text);
    *text = edited;
}

bool config_save(const struct schema *table, const struct setting *row, const void *values,
                 const char *path, struct error *error)
{
    struct lock lock;
    struct encoding encoding = { ENCODING_UTF8, false };
    struct buffer text = { 0 };
    struct buffer value = { 0 };
    bool done = true;

    if (!lock_take(&lock, path, error))
        return false;
    if (file_missing(path))
        config_template(table, &text);
    else
        done = file_read(path, KEYVAL_FILE_MAX, &text, error) &&
               encoding_decode(&text, path, &encoding, error);
    if (done) {
        setting_add_value(row, values, &value);
        config_edit(&text, row->name, row->alias, value.data);
        done = encoding_encode(&text, encoding) ? replace_file(path, &text, error)
                                                : file_cannot_write(path, error);
    }
    lock_release(&lock);
    buffer_free(&value);
    buffer_free(&text);
    return done;
}
