#include "store/conf/document.h"

#include <string.h>

#include "base/language.h"
#include "base/text.h"

bool document_recognise(const char *text, const struct document_format *format)
{
    struct keyval_reader reader = { .text = text };
    const struct keyval_entry *first = keyval_next(&reader);
    const bool recognised = first && strcmp(first->key, format->key) == 0;

    keyval_close(&reader);
    return recognised;
}

bool document_open(struct document *document, const char *text,
                   const struct document_format *format)
{
    *document = (struct document){ .reader = { .text = text }, .line = 1 };
    if (document_expect(document, format->key) && document_version(document, format->version))
        return true;
    return document->newer ? false : document_fail(document, "%s", _(format->refusal));
}

bool document_close(struct document *document, bool valid, const char *name, struct error *error)
{
    keyval_close(&document->reader);
    return valid || error_at(error, name, document->line, "%s", document->reason.text);
}

bool document_fail(struct document *document, const char *format, ...)
{
    struct message reason;
    va_list arguments;

    va_start(arguments, format);
    message_vset(&reason, format, arguments);
    va_end(arguments);
    return error_set(&document->reason, "%s", reason.text);
}

bool document_next(struct document *document)
{
    document->entry = keyval_next(&document->reader);
    if (!document->entry)
        return document_fail(document, _("the file is cut short: it has no result line"));
    document->line = document->entry->line;
    return !document->entry->problem ||
           document_fail(document, _("damaged: %s"), document->entry->problem);
}

bool document_end(struct document *document)
{
    document_next(document);
    return !document->entry || document_fail(document, _("nothing may follow the result"));
}

bool document_is(const struct document *document, const char *key)
{
    return strcmp(document->entry->key, key) == 0;
}

bool document_values(struct document *document, const char *key, int count)
{
    if (!document_is(document, key))
        return document_fail(document, _("expected '%s', not '%s'"), key, document->entry->key);
    if (document->entry->count == count)
        return true;
    return document_fail(
        document, ngettext("%s takes %d value", "%s takes %d values", (unsigned)count), key, count);
}

bool document_expect(struct document *document, const char *key)
{
    return document_next(document) && document_values(document, key, 1);
}

bool document_int(struct document *document, int index, const char *name, int64_t low, int64_t high,
                  int64_t *value)
{
    const char *word = document->entry->values[index];

    return (text_to_int64(word, value) && *value >= low && *value <= high) ||
           document_fail(document, /* TRANSLATORS: the first %s is the name of a value in a file. */
                         _("the %s must be from %jd to %jd, not '%s'"), language_text(name),
                         (intmax_t)low, (intmax_t)high, word);
}

bool document_version(struct document *document, int newest)
{
    int64_t version = 0;

    if (document->entry->count != 1 || !text_to_int64(document->entry->values[0], &version) ||
        version < 1)
        return document_fail(document, _("expected the format's version"));
    document->newer = !document_check_version(version, newest, &document->reason);
    return !document->newer;
}

bool document_fields(struct document *document, const struct schema *schema, void *values,
                     int *lines)
{
    for (int missing = 0; missing < schema->count;) {
        if (!document_next(document))
            return false;

        const struct keyval_entry *entry = document->entry;
        const struct setting *row = config_find(schema, entry->key);

        if (!row)
            return document_values(document, schema->rows[missing].name, 1);
        if (lines[row - schema->rows] > 0)
            return document_fail(document, _("%s is given twice"), row->name);
        if (!setting_parse(row, values, entry->values, entry->count, &document->reason))
            return false;
        lines[row - schema->rows] = entry->line;
        while (missing < schema->count && lines[missing] > 0)
            missing++;
    }
    return true;
}

bool document_check_version(int64_t version, int newest, struct error *error)
{
    return version <= newest ||
           error_set(error, _("version %jd needs a newer Sweepstone"), (intmax_t)version);
}
