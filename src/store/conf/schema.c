#include "store/conf/schema.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "store/conf/keyval.h"

/* The spellings of a bool: false at even indexes, true at odd ones. */
static const char *const truths[] = { "false", "true", "off", "on", "no", "yes", "0", "1" };

static void *field_of(const struct setting *row, void *values)
{
    return (char *)values + row->offset;
}

static const void *const_field_of(const struct setting *row, const void *values)
{
    return (const char *)values + row->offset;
}

int setting_get(const struct setting *row, const void *values)
{
    const void *field = const_field_of(row, values);

    assert(row->type != SETTING_TEXT && row->type != SETTING_LIST);
    return row->type == SETTING_BOOL ? *(const bool *)field : *(const int *)field;
}

void setting_set(const struct setting *row, void *values, int value)
{
    assert(row->type != SETTING_TEXT && row->type != SETTING_LIST);
    if (row->type == SETTING_BOOL)
        *(bool *)field_of(row, values) = value != 0;
    else
        *(int *)field_of(row, values) = value;
}

void setting_reset(const struct setting *row, void *values)
{
    if (row->type == SETTING_TEXT) {
        *(char *)field_of(row, values) = '\0';
    } else if (row->type == SETTING_LIST) {
        struct setting_list *list = field_of(row, values);

        *list = (struct setting_list){ 0 };
        for (int i = 0; i < SETTING_LIST_MAX && row->fallback_items[i]; i++)
            list->items[list->count++] = row->fallback_items[i];
    } else {
        setting_set(row, values, row->fallback);
    }
}

/* All but the last, which a sentence puts after its own "or". */
static void add_first_choices(const struct setting *row, const char *comma, struct buffer *out)
{
    for (int i = 0; i < row->max; i++)
        buffer_printf(out, "%s%s", i > 0 ? comma : "", row->choices[i]);
}

void setting_add_range(const struct setting *row, struct buffer *out)
{
    assert(row->type != SETTING_BOOL && row->type != SETTING_LIST);
    if (row->type == SETTING_INT) {
        buffer_printf(out, "a number from %d to %d", row->min, row->max);
    } else if (row->type == SETTING_CHOICE) {
        add_first_choices(row, ", ", out);
        buffer_printf(out, "%s%s", row->max > 0 ? " or " : "", row->choices[row->max]);
    } else if (row->form) {
        buffer_add_text(out, row->form->allowed);
    } else {
        buffer_printf(out, "up to %d printable characters in UTF-8", row->max);
    }
}

static bool refuse_choice(const struct setting *row, const char *word, struct error *error)
{
    struct buffer first = { 0 };

    add_first_choices(row, C_("between choices", ", "), &first);
    error_set(error, _("%s must be %s or %s, not '%.200s'"), row->name, buffer_text(&first),
              row->choices[row->max], word);
    buffer_free(&first);
    return false;
}

static bool refuse(const struct setting *row, const char *word, struct error *error)
{
    if (row->type == SETTING_CHOICE)
        return refuse_choice(row, word, error);
    if (row->type == SETTING_BOOL)
        return error_set(error, _("%s must be true or false, not '%.200s'"), row->name, word);
    if (row->type == SETTING_INT)
        return error_set(error, _("%s must be a number from %d to %d, not '%.200s'"), row->name,
                         row->min, row->max, word);
    if (row->form)
        return error_set(error, _("%s must be %s, not '%.200s'"), row->name, _(row->form->allowed),
                         word);
    return error_set(error, _("%s must be up to %d printable characters in UTF-8, not '%.200s'"),
                     row->name, row->max, word);
}

static bool find_word(const char *const *words, int count, const char *word, int64_t *index)
{
    for (*index = 0; *index < count; ++*index)
        if (strcasecmp(words[*index], word) == 0)
            return true;
    return false;
}

static bool parse_scalar(const struct setting *row, void *values, const char *word)
{
    int64_t value = 0;
    bool known = false;

    if (row->type == SETTING_BOOL) {
        known = find_word(truths, COUNT_OF(truths), word, &value);
        value %= 2;
    } else if (row->type == SETTING_CHOICE) {
        known = find_word(row->choices, row->max + 1, word, &value);
    } else {
        known = text_to_int64(word, &value) && value >= row->min && value <= row->max;
    }
    if (known)
        setting_set(row, values, (int)value);
    return known;
}

static bool parse_text(const struct setting *row, void *values, const char *word)
{
    int length = 0;

    for (const char *at = word; *at;)
        if (!text_printable(text_next(&at)) || ++length > row->max)
            return false;
    if (row->form && !row->form->accepts(word))
        return false;
    memcpy(field_of(row, values), word, strlen(word) + 1);
    return true;
}

static bool parse_list(const struct setting *row, void *values, char *const *words, int count,
                       struct error *error)
{
    struct setting_list list = { 0 };

    for (int i = 0; i < count; i++) {
        uint32_t item = 0;
        int place = 0;

        if (!row->items->parse(words[i], &item))
            return error_set(error, _("%s: unknown key '%.200s'"), row->name, words[i]);
        while (place < list.count && list.items[place] != item)
            place++;
        if (place == SETTING_LIST_MAX)
            return error_set(error, _("%s takes %d keys at most"), row->name, SETTING_LIST_MAX);
        list.items[place] = item;
        list.count += place == list.count;
    }
    *(struct setting_list *)field_of(row, values) = list;
    return true;
}

bool setting_parse(const struct setting *row, void *values, char *const *words, int count,
                   struct error *error)
{
    if (row->type == SETTING_LIST)
        return parse_list(row, values, words, count, error);
    if (count != 1)
        return error_set(error,
                         row->type == SETTING_TEXT
                             ? _("%s takes one value, not a list: put it in quotes")
                             : _("%s takes one value, not a list"),
                         row->name);

    const bool valid = row->type == SETTING_TEXT ? parse_text(row, values, words[0])
                                                 : parse_scalar(row, values, words[0]);
    return valid || refuse(row, words[0], error);
}

static void add_list(const struct setting *row, const struct setting_list *list, struct buffer *out)
{
    struct buffer name = { 0 };

    buffer_add_char(out, '{');
    for (int i = 0; i < list->count; i++) {
        buffer_clear(&name);
        row->items->add_name(&name, list->items[i]);
        buffer_add_text(out, i > 0 ? ", " : "");
        keyval_add_word(out, buffer_text(&name));
    }
    buffer_add_char(out, '}');
    buffer_free(&name);
}

void setting_add_value(const struct setting *row, const void *values, struct buffer *out)
{
    switch (row->type) {
    case SETTING_BOOL:
        buffer_add_text(out, truths[setting_get(row, values)]);
        break;
    case SETTING_INT:
        buffer_printf(out, "%d", setting_get(row, values));
        break;
    case SETTING_CHOICE:
        buffer_add_text(out, row->choices[setting_get(row, values)]);
        break;
    case SETTING_TEXT:
        keyval_add_quoted(out, const_field_of(row, values));
        break;
    case SETTING_LIST:
        add_list(row, const_field_of(row, values), out);
        break;
    }
}

bool setting_parse_word(const struct setting *row, void *values, const char *word,
                        struct error *error)
{
    char *copy = memory_string(word);
    const bool valid = setting_parse(row, values, &copy, 1, error);

    free(copy);
    return valid;
}
