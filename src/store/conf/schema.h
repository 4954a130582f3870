/* One setting: a row that describes a field of some structure, and the values it can take. */
#ifndef STORE_CONF_SCHEMA_H
#define STORE_CONF_SCHEMA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "base/language.h"

enum setting_type {
    SETTING_BOOL,   /* a bool */
    SETTING_INT,    /* an int from `min` to `max` */
    SETTING_CHOICE, /* an int from 0 to `max`, which indexes `choices` */
    SETTING_TEXT,   /* up to `max` printable characters in max * TEXT_CHAR_MAX + 1 bytes */
    SETTING_LIST,   /* a struct setting_list */
};

enum { SETTING_LIST_MAX = 8 };

/* Distinct codes, none of them 0. */
struct setting_list {
    int count;
    uint32_t items[SETTING_LIST_MAX];
};

/* How the keys in a list are spelled. */
struct setting_items {
    bool (*parse)(const char *name, uint32_t *item);
    void (*add_name)(struct buffer *out, uint32_t item);
};

/* The form that a text must have. */
struct setting_form {
    const char *allowed; /* in words, from N_() */
    bool (*accepts)(const char *text);
};

struct setting {
    const char *name;
    const char *alias; /* another spelling, or NULL */
    enum setting_type type;
    int min, max;
    int fallback;               /* the default of a bool, int or choice; that of a text is "" */
    const char *const *choices; /* as a file spells them */
    const char *const *choice_labels; /* as a dialog shows them, then NULL; none for numbers */
    const struct setting_items *items;
    const struct setting_form *form; /* of a text; NULL if any will do */
    const uint32_t *fallback_items;  /* up to SETTING_LIST_MAX, or to a 0 */
    size_t offset;                   /* of the field */
    const char *label;               /* a word or two for a dialog */
    const char *help;
};

/* In the functions below, `values` is the structure that holds the row's field. */

/* The value of a bool, int or choice. */
int setting_get(const struct setting *row, const void *values);

/* Sets a bool, int or choice. `value` must be in range. */
void setting_set(const struct setting *row, void *values, int value);

void setting_reset(const struct setting *row, void *values);

/* Sets the field from unquoted words. A failure changes nothing, and says what is allowed. */
bool setting_parse(const struct setting *row, void *values, char *const *words, int count,
                   struct error *error);

/* setting_parse() for a single word. */
bool setting_parse_word(const struct setting *row, void *values, const char *word,
                        struct error *error);

/* Appends the value as a settings file spells it. */
void setting_add_value(const struct setting *row, const void *values, struct buffer *out);

/* Appends what an int, choice or text allows, such as "top or bottom": in English, for a file. */
void setting_add_range(const struct setting *row, struct buffer *out);

#endif
