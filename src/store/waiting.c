#include "store/waiting.h"

#include <inttypes.h>
#include <stddef.h>
#include <string.h>

#include "base/text.h"
#include "store/conf/config.h"
#include "store/conf/keyval.h"
#include "store/file/file.h"

#define VERSION_KEY "sweepstone-waiting"

enum { FORMAT_VERSION = 1 };

#define FIELD(key, member, kind, low, high)                                                        \
    .name = (key), .offset = offsetof(struct waiting_note, member), .type = (kind), .min = (low),  \
    .max = (high)

static const struct setting fields[] = {
    { FIELD("closed", closed, SETTING_BOOL, 0, 1) },
    { FIELD("crashed", crashed, SETTING_BOOL, 0, 1) },
    { FIELD("from-file", from_file, SETTING_BOOL, 0, 1) },
    { FIELD("counted", counted, SETTING_INT, 0, UINT8_MAX) },
    { FIELD("column", column, SETTING_INT, 1, UINT8_MAX) },
    { FIELD("row", row, SETTING_INT, 1, UINT8_MAX) },
};

void waiting_write(const struct waiting_note *note, struct buffer *out)
{
    static const struct schema table = { fields, COUNT_OF(fields), sizeof *note, "" };

    buffer_printf(out, "# A game that waits to be resumed.\n" VERSION_KEY " = %d\n",
                  FORMAT_VERSION);
    config_print(&table, note, out);
    buffer_add_char(out, '\n');
}

/* Steps to the next entry, whose key must start with `key`. */
static bool expect(struct keyval_reader *reader, const char *key, struct error *error)
{
    const struct keyval_entry *entry = keyval_next(reader);

    return (entry && !entry->problem && strncmp(entry->key, key, strlen(key)) == 0) ||
           error_set(error, "expected '%s'", key);
}

static enum waiting_result read_version(struct keyval_reader *reader, const char *key, int newest,
                                        struct error *error)
{
    int64_t version = 0;

    if (!expect(reader, key, error) || reader->entry.count != 1 ||
        !text_to_int64(reader->entry.values[0], &version) || version < 1) {
        error_set(error, "expected a format's version");
        return WAITING_DAMAGED;
    }
    if (version <= newest)
        return WAITING_SOUND;
    error_set(error, "version %" PRId64 " needs a newer Sweepstone", version);
    return WAITING_NEWER;
}

static enum waiting_result read_note(struct keyval_reader *reader, int game_version,
                                     struct waiting_note *note, struct error *error)
{
    const enum waiting_result result = read_version(reader, VERSION_KEY, FORMAT_VERSION, error);

    if (result != WAITING_SOUND)
        return result;
    for (int i = 0; i < COUNT_OF(fields); i++)
        if (!expect(reader, fields[i].name, error) ||
            !setting_parse(&fields[i], note, reader->entry.values, reader->entry.count, error))
            return WAITING_DAMAGED;
    return read_version(reader, "sweepstone-", game_version, error);
}

/* Leaves only the line ends of the first `length` bytes. */
static void blank_out(struct buffer *text, size_t length)
{
    size_t kept = 0;

    for (size_t i = 0; i < text->length; i++)
        if (i >= length || file_line_end(text->data + i))
            text->data[kept++] = text->data[i];
    text->data[kept] = '\0';
    text->length = kept;
}

enum waiting_result waiting_load(const char *path, int game_version, struct waiting_note *note,
                                 struct buffer *text, struct error *error)
{
    if (!file_read_text(path, WAITING_FILE_MAX, text, error))
        return WAITING_DAMAGED;

    struct keyval_reader reader = { .text = buffer_text(text) };
    struct error reason;
    const enum waiting_result result = read_note(&reader, game_version, note, &reason);

    if (result == WAITING_SOUND)
        blank_out(text, reader.entry.start);
    else
        error_at(error, path, reader.entry.line, "%s", reason.text);
    keyval_close(&reader);
    return result;
}
