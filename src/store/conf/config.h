/* Settings files: reading several in layers, printing the settings, and saving one of them. */
#ifndef STORE_CONF_CONFIG_H
#define STORE_CONF_CONFIG_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"
#include "store/conf/schema.h"

struct schema {
    const struct setting *rows;
    int count;
    size_t size;         /* of the structure that the rows describe */
    const char *heading; /* the comment that opens a new file */
};

/* Starts a row that describes `member` of the structure `owner`, which files call `key`. */
#define SCHEMA_FIELD(owner, key, member, kind, low, high)                                          \
    .name = (key), .offset = offsetof(owner, member), .type = (kind), .min = (low), .max = (high)

/* Problems that did not stop the reading, each "FILE:LINE: message". Start from { 0 }. */
struct config_warnings {
    char **texts;
    int count;
    int capacity;
};

/* Adds a warning. After a hundred, one last warning says that there are more. */
void config_warn(struct config_warnings *warnings, const struct error *problem);
void config_warnings_free(struct config_warnings *warnings);

/* Where a setting got its value. */
struct config_origin {
    int order; /* 0 for a default, and higher for what was read later */
    char *file;
    int line;
};

/* A reading in progress, in which later values replace earlier ones. */
struct config {
    const struct schema *table;
    void *values;
    struct config_warnings *warnings;
    struct config_origin *origins; /* one for each row */
    int order;                     /* of the latest value */
};

/* Gives `values` the defaults. */
struct config config_open(const struct schema *table, void *values,
                          struct config_warnings *warnings);
void config_close(struct config *config);

/* Bad lines become warnings. Fails only if the file as a whole cannot be read. */
bool config_read(struct config *config, const char *path, struct error *error);

/* Applies "KEY=VALUE" from the command line, where a value needs no quotes. */
bool config_assign(struct config *config, const char *assignment, struct error *error);

/* Finds a row by its name or alias, in any case; NULL if there is none. */
const struct setting *config_find(const struct schema *table, const char *name);

/* Appends a `key = value` line for every setting. */
void config_print(const struct schema *table, const void *values, struct buffer *out);

/* Appends the text of a new file: every setting explained, with its default commented out. */
void config_template(const struct schema *table, struct buffer *out);

/*
 * Gives `key`, also known as `alias` (or NULL), a value that is already in the file's syntax. It
 * changes the entry in force or else adds one line, and leaves every other byte as it is.
 */
void config_edit(struct buffer *text, const char *key, const char *alias, const char *value);

/*
 * Stores one setting. All else about the file stays: comments, order, encoding, line ends, mode
 * and links. A missing file starts as the template.
 */
bool config_save(const struct schema *table, const struct setting *row, const void *values,
                 const char *path, struct error *error);

#endif
