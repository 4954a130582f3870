#include "store/conf/config.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "store/conf/edit.h"
#include "store/conf/keyval.h"
#include "store/file/encoding.h"
#include "store/file/file.h"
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
        memory_string(full ? "the settings have more problems than these" : problem->text);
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

/* Where every value has been put in quotes, a list may be too: "{a, b}". */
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
        return error_set(error, "unknown setting '%s'", entry->key);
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
        return error_set(error, "expected KEY=VALUE, not '%.200s'", assignment);
    buffer_add(&line, assignment, strcspn(assignment, " ="));

    const struct setting *row = config_find(config->table, buffer_text(&line));
    const char *value = equals + 1 + (equals[1] == ' ' && equals[2]); /* allows "key = value" */
    bool done = false;

    if (row) {
        buffer_add_char(&line, '=');
        (is_literal(row, value) ? keyval_add_quoted : buffer_add_text)(&line, value);

        struct keyval_reader reader = { .text = line.data };
        struct keyval_entry entry = *keyval_next(&reader);
        entry.line = 0;
        done = apply(config, &entry, "--set", error);
        keyval_close(&reader);
    } else {
        error_set(error, "unknown setting '%s'", buffer_text(&line));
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

bool config_save(const struct schema *table, const struct setting *row, const void *values,
                 const char *path, struct error *error)
{
    struct replace_lock lock;
    struct encoding encoding = { ENCODING_UTF8, false };
    struct buffer text = { 0 };
    struct buffer value = { 0 };
    bool done = true;

    if (!replace_lock(&lock, path, error))
        return false;
    if (file_missing(path))
        config_template(table, &text);
    else
        done = file_read(path, KEYVAL_FILE_MAX, &text, error) &&
               encoding_decode(&text, path, &encoding, error);
    if (done) {
        setting_add_value(row, values, &value);
        edit_entry(&text, row->name, row->alias, value.data);
        encoding_encode(&text, encoding);
        done = replace_file(path, &text, error);
    }
    replace_unlock(&lock);
    buffer_free(&value);
    buffer_free(&text);
    return done;
}
