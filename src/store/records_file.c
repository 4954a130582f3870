#include "store/records_file.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "store/conf/document.h"
#include "store/file/encoding.h"
#include "store/file/file.h"
#include "store/file/lock.h"
#include "store/file/path.h"
#include "store/file/replace.h"

#define RECORDS_FILE_NAME "records.conf"

enum { RECORDS_FILE_VERSION = 1 };

/* The file while it is being read. */
struct reading {
    char *path;
    struct buffer bytes;   /* as found */
    struct buffer foreign; /* the lines of other owners */
    bool damaged;
    struct error damage; /* the first that was found */
};

static void note_damage(struct reading *reading, int line, const char *problem)
{
    if (!reading->damaged)
        error_at(&reading->damage, reading->path, line, _("damaged: %s"), problem);
    reading->damaged = true;
}

/* The highest version stated anywhere, or 0. Nothing else is assumed of a newer format. */
static int64_t find_version(const char *text)
{
    struct keyval_reader reader = { .text = text };
    int64_t version = 0;

    for (const struct keyval_entry *entry; (entry = keyval_next(&reader));) {
        int64_t stated = 0;

        if (strcmp(entry->key, "version") == 0 && entry->count == 1 &&
            text_to_int64(entry->values[0], &stated) && stated > version)
            version = stated;
    }
    return version;
}

static void add_entry(struct buffer *out, const char *text, const struct keyval_entry *entry)
{
    buffer_printf(out, "%.*s\n", (int)(entry->end - entry->start), text + entry->start);
}

/* A row of a top ten ends in a name, and is the only kind of record that holds quoted text. */
static bool is_win(const char *text, const struct keyval_entry *entry)
{
    return entry->start + strcspn(text + entry->start, "'\"") < entry->end;
}

/* Passes each record to the owner. Returns the number of entries. */
static int offer_records(struct reading *reading, const char *text,
                         const struct records_file_owner *owner)
{
    struct keyval_reader reader = { .text = text };
    int count = 0;

    for (const struct keyval_entry *entry; (entry = keyval_next(&reader));) {
        count++;
        if (entry->problem) {
            note_damage(reading, entry->line, entry->problem);
        } else if (strcmp(entry->key, "version") != 0) {
            const enum records_file_claim claim = owner->take(owner->context, entry);

            if (claim == RECORDS_FILE_BROKEN)
                note_damage(reading, entry->line, _("not a valid record"));
            if (claim == RECORDS_FILE_FOREIGN)
                add_entry(&reading->foreign, text, entry);
        }
    }
    return count;
}

/* A crash can leave runs of NULs in a file; the lines around them are still worth having. */
static void decode_or_salvage(struct reading *reading, struct buffer *text)
{
    buffer_add(text, buffer_text(&reading->bytes), reading->bytes.length);
    if (encoding_decode(text, reading->path, NULL, &reading->damage))
        return;
    reading->damaged = true;
    for (size_t i = 0; i < text->length; i++)
        if (text->data[i] == '\0')
            text->data[i] = '\n';
}

static bool read_records(struct reading *reading, const struct records_file_owner *owner,
                         struct error *error)
{
    struct buffer text = { 0 };

    if (file_missing(reading->path))
        return true;
    if (!file_read(reading->path, KEYVAL_FILE_MAX, &reading->bytes, error))
        return false;
    decode_or_salvage(reading, &text);

    const int64_t version = find_version(buffer_text(&text));
    struct error reason;
    const bool known = document_check_version(version, RECORDS_FILE_VERSION, &reason);

    if (!known)
        error_at(error, reading->path, 0, _("is left alone: %s"), reason.text);
    else if (offer_records(reading, buffer_text(&text), owner) > 0 && version == 0)
        note_damage(reading, 0, _("no format version"));
    buffer_free(&text);
    return known;
}

/*
 * Copies a damaged file to a free name, and adds that name to the report of the damage. A copy
 * left by an earlier attempt to write is used again.
 */
static bool set_aside(struct reading *reading, struct error *error)
{
    char *aside = file_damaged_path(reading->path, ".damaged", &reading->bytes);
    const bool done =
        file_holds(aside, &reading->bytes) || replace_file(aside, &reading->bytes, error);

    error_set(&reading->damage, _("%s; set aside as %s"), reading->damage.text,
              strrchr(aside, '/') + 1);
    free(aside);
    return done;
}

static bool write_records(struct reading *reading, const struct buffer *lines, struct error *error)
{
    struct buffer text = { 0 };

    if (reading->damaged && !set_aside(reading, error))
        return false;
    buffer_printf(&text, "# Sweepstone's records. The game rewrites this file.\nversion = %d\n%s%s",
                  RECORDS_FILE_VERSION, buffer_text(&reading->foreign), buffer_text(lines));

    const bool done =
        text.length < KEYVAL_FILE_MAX
            ? replace_file(reading->path, &text, error)
            : error_at(error, reading->path, 0, _("is full; remove some of its lines"));
    buffer_free(&text);
    return done;
}

/* Writes the wins among `lines` to the file that guests share, and the rest to the guest's own. */
static bool write_apart(struct reading *own, struct reading *common, const struct buffer *lines,
                        struct error *error)
{
    struct keyval_reader reader = { .text = buffer_text(lines) };
    struct buffer wins = { 0 }, progress = { 0 };

    for (const struct keyval_entry *entry; (entry = keyval_next(&reader));)
        add_entry(is_win(reader.text, entry) ? &wins : &progress, reader.text, entry);

    const bool done = write_records(common, &wins, error) && write_records(own, &progress, error);
    buffer_free(&wins);
    buffer_free(&progress);
    return done;
}

static bool read_both(struct reading *own, struct reading *common,
                      const struct records_file_owner *owner, struct error *error)
{
    return read_records(own, owner, error) && (!common->path || read_records(common, owner, error));
}

/* The lock on the file that guests share also covers each guest's own. */
static bool update_records(struct reading *own, struct reading *common,
                           const struct records_file_owner *owner, struct error *error)
{
    struct buffer lines = { 0 };
    struct lock lock;

    if (!lock_take(&lock, common->path ? common->path : own->path, error))
        return false;

    const bool done = read_both(own, common, owner, error) &&
                      owner->give(owner->context, &lines, error) &&
                      (common->path ? write_apart(own, common, &lines, error)
                                    : write_records(own, &lines, error));
    lock_release(&lock);
    buffer_free(&lines);
    return done;
}

static void close_reading(struct reading *reading)
{
    buffer_free(&reading->bytes);
    buffer_free(&reading->foreign);
    free(reading->path);
}

static enum records_file_result visit(bool update, const struct records_file_owner *owner,
                                      struct error *error)
{
    struct reading own = { .path = path_user(PATH_CONFIG, RECORDS_FILE_NAME, error) };
    struct reading common = { .path = path_common(RECORDS_FILE_NAME) };
    const bool done = own.path && (update ? update_records(&own, &common, owner, error)
                                          : read_both(&own, &common, owner, error));

    close_reading(&own);
    close_reading(&common);
    if (!done)
        return RECORDS_FILE_FAILED;
    if (!own.damaged && !common.damaged)
        return RECORDS_FILE_OK;
    error_set(error, "%s", own.damaged ? own.damage.text : common.damage.text);
    return RECORDS_FILE_DAMAGED;
}

enum records_file_result records_file_read(const struct records_file_owner *owner,
                                           struct error *error)
{
    return visit(false, owner, error);
}

enum records_file_result records_file_update(const struct records_file_owner *owner,
                                             struct error *error)
{
    return visit(true, owner, error);
}
