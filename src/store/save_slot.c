#include "store/save_slot.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "store/conf/document.h"
#include "store/file/file.h"
#include "store/file/folder.h"
#include "store/file/path.h"
#include "store/file/replace.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

#define GAME ".game"
#define TEMPORARY ".draft"
#define RESUMED ".resumed" /* an empty file: the game has been shown since it was saved */
#define GAME_KEY_PREFIX "sweepstone-"

enum { PATH_SIZE = 4096 };

static const struct document_format format = { "sweepstone-waiting", 1, N_("not a waiting game") };

static const struct setting fields[] = {
    { SCHEMA_FIELD(struct waiting_note, "closed", closed, SETTING_BOOL, 0, 1) },
    { SCHEMA_FIELD(struct waiting_note, "crashed", crashed, SETTING_BOOL, 0, 1) },
    { SCHEMA_FIELD(struct waiting_note, "from-file", from_file, SETTING_BOOL, 0, 1) },
    { SCHEMA_FIELD(struct waiting_note, "counted", counted, SETTING_INT, 0, UINT8_MAX) },
    { SCHEMA_FIELD(struct waiting_note, "column", column, SETTING_INT, 1, UINT8_MAX) },
    { SCHEMA_FIELD(struct waiting_note, "row", row, SETTING_INT, 1, UINT8_MAX) },
};

static const struct schema note_schema = { fields, COUNT_OF(fields), sizeof(struct waiting_note),
                                           "" };

void waiting_write(const struct waiting_note *note, struct buffer *out)
{
    buffer_printf(out, "# A game that waits to be resumed.\n%s = %d\n", format.key, format.version);
    config_print(&note_schema, note, out);
    buffer_add_char(out, '\n');
}

static bool read_game_version(struct document *document, int newest)
{
    if (!document_next(document))
        return false;
    if (strncmp(document->entry->key, GAME_KEY_PREFIX, strlen(GAME_KEY_PREFIX)) != 0)
        return document_fail(document, _("expected a game, not '%s'"), document->entry->key);
    return document_version(document, newest);
}

/* Removes the first `length` bytes except their line ends, so that line numbers stay true. */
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

    struct document document;
    int lines[COUNT_OF(fields)] = { 0 };
    const bool valid = document_open(&document, buffer_text(text), &format) &&
                       document_fields(&document, &note_schema, note, lines) &&
                       read_game_version(&document, game_version);

    if (valid)
        blank_out(text, document.entry->start);
    if (document_close(&document, valid, path, error))
        return WAITING_VALID;
    return document.newer ? WAITING_NEWER : WAITING_DAMAGED;
}

struct path {
    char text[PATH_SIZE];
};

/* A path that is too long comes back empty, and so names no file. */
static struct path path_of(const struct save_slot *slot, int number, const char *suffix)
{
    struct path path;

    if (snprintf(path.text, sizeof path.text, "%s-%d%s", slot->stem, number, suffix) >= PATH_SIZE)
        path.text[0] = '\0';
    return path;
}

/* The folder is usually empty, and listing it once is cheaper than a stat() for each slot. */
static bool folder_is_empty(const struct save_slot *slot)
{
    if (!slot->stem)
        return true;

    struct path path = path_of(slot, 0, "");
    char *slash = strrchr(path.text, '/');

    if (slash)
        *slash = '\0';

    struct folder folder = folder_read(path.text);
    const bool empty = folder.count == 0;
    folder_free(&folder);
    return empty;
}

static bool is_filled(const struct save_slot *slot, int number)
{
    return !file_missing(path_of(slot, number, GAME).text);
}

/* Locks a slot without owning it: the caller sets slot->number if it keeps the slot. */
static enum lock_result lock_slot(struct save_slot *slot, int number, struct error *error)
{
    const enum lock_result claim = lock_try(&slot->lock, path_of(slot, number, GAME).text, error);

    if (claim == LOCK_TAKEN)
        remove(path_of(slot, number, TEMPORARY).text);
    return claim;
}

void save_slot_open(struct save_slot *slot, const struct save_slot_kind *kind)
{
    *slot = (struct save_slot){ .kind = kind, .stem = path_user(PATH_STATE, kind->name, NULL) };
    if (folder_is_empty(slot))
        return;
    for (int number = 1; number <= SAVE_SLOTS_MAX; number++)
        if (!file_missing(path_of(slot, number, GAME LOCK_SUFFIX).text) &&
            !is_filled(slot, number) && lock_slot(slot, number, NULL) == LOCK_TAKEN)
            lock_release(&slot->lock);
}

void save_slot_close(struct save_slot *slot)
{
    if (slot->number)
        lock_release(&slot->lock);
    free(slot->stem);
    *slot = (struct save_slot){ 0 };
}

struct filled {
    int number;
    struct timespec saved;
};

static int compare_age(const void *a, const void *b)
{
    const struct timespec *first = &((const struct filled *)a)->saved;
    const struct timespec *second = &((const struct filled *)b)->saved;

    if (first->tv_sec != second->tv_sec)
        return first->tv_sec < second->tv_sec ? -1 : 1;
    return (first->tv_nsec > second->tv_nsec) - (first->tv_nsec < second->tv_nsec);
}

/* Lists the slots that hold a game, oldest first, and returns how many there are. */
static int list_filled(const struct save_slot *slot, struct filled list[SAVE_SLOTS_MAX])
{
    int count = 0;
    struct stat status;

    if (folder_is_empty(slot))
        return 0;
    for (int number = 1; number <= SAVE_SLOTS_MAX; number++)
        if (stat(path_of(slot, number, GAME).text, &status) == 0)
            list[count++] = (struct filled){ number, status.st_mtim };
    qsort(list, (size_t)count, sizeof *list, compare_age);
    return count;
}

static void set_aside(const struct save_slot *slot, int number, struct error *reason)
{
    char *aside = file_damaged_path(path_of(slot, number, "").text, ".damaged-1", NULL);

    if (rename(path_of(slot, number, GAME).text, aside) == 0)
        error_set(reason, _("A damaged game was set aside as %s (%s)"), aside, reason->text);
    else
        error_set(reason, _("A saved game is damaged: %s"), reason->text);
    remove(path_of(slot, number, RESUMED).text);
    free(aside);
}

/* An empty file can be made on a full disk, as the slot's lock has just been. */
static bool mark_resumed(const struct save_slot *slot, int number, struct error *message)
{
    const struct path path = path_of(slot, number, RESUMED);
    const int fd = open(path.text, O_WRONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);

    if (fd >= 0) {
        close(fd);
        return true;
    }
    file_cannot_write(path.text, message);
    return error_set(message, _("Could not resume a saved game: %s"), message->text);
}

static bool read_game(const struct save_slot *slot, int number, save_slot_reader *read,
                      void *context, struct error *message)
{
    const struct path path = path_of(slot, number, GAME);
    struct buffer text = { 0 };
    struct waiting_note note;
    const unsigned refusals = memory_refusals();
    enum waiting_result result =
        waiting_load(path.text, slot->kind->version, &note, &text, message);

    if (result == WAITING_VALID && !file_missing(path_of(slot, number, RESUMED).text))
        note.closed = false;

    const bool marked = result == WAITING_VALID && mark_resumed(slot, number, message);
    if (marked && !read(context, &note, text.data, path.text, message))
        result = WAITING_DAMAGED;
    buffer_free(&text);
    if (result == WAITING_DAMAGED && memory_refusals() == refusals)
        set_aside(slot, number, message);
    else if (result != WAITING_VALID)
        error_set(message, _("Could not resume a saved game: %s"), message->text);
    return marked && result == WAITING_VALID;
}

bool save_slot_resume(struct save_slot *slot, save_slot_reader *read, void *context,
                      struct error *message)
{
    struct filled list[SAVE_SLOTS_MAX];
    struct error reason;

    for (int i = list_filled(slot, list) - 1; i >= 0; i--) {
        const int number = list[i].number;
        const enum lock_result claim = lock_slot(slot, number, &reason);

        if (claim == LOCK_FAILED)
            error_set(message, _("Could not resume a saved game: %s"), reason.text);
        if (claim != LOCK_TAKEN)
            continue;
        if (is_filled(slot, number) && read_game(slot, number, read, context, message)) {
            slot->number = number;
            return true;
        }
        lock_release(&slot->lock);
    }
    return false;
}

static enum lock_result take_free(struct save_slot *slot, struct error *error)
{
    for (int number = 1; number <= SAVE_SLOTS_MAX; number++) {
        const enum lock_result claim =
            is_filled(slot, number) ? LOCK_BUSY : lock_slot(slot, number, error);

        if (claim == LOCK_BUSY)
            continue;
        if (claim == LOCK_FAILED)
            return claim;
        if (!is_filled(slot, number)) {
            slot->number = number;
            return claim;
        }
        lock_release(&slot->lock);
    }
    return LOCK_BUSY;
}

static bool is_newer(const struct save_slot *slot, int number)
{
    struct buffer text = { 0 };
    struct waiting_note note;
    const enum waiting_result result =
        waiting_load(path_of(slot, number, GAME).text, slot->kind->version, &note, &text, NULL);

    buffer_free(&text);
    return result == WAITING_NEWER;
}

static bool take(struct save_slot *slot, struct error *error)
{
    struct error reason;

    if (!slot->stem)
        return error_set(error, _("there is no folder for it: set HOME or XDG_STATE_HOME"));

    const enum lock_result claim = take_free(slot, &reason);
    if (claim == LOCK_BUSY)
        return error_set(error, _("all %d slots for saved games are in use"), SAVE_SLOTS_MAX);
    return claim == LOCK_TAKEN || error_set(error, "%s", reason.text);
}

bool save_slot_store(struct save_slot *slot, const struct buffer *text, const atomic_bool *cancel,
                     struct error *error)
{
    if ((!slot->number && !take(slot, error)) ||
        !replace_through(path_of(slot, slot->number, GAME).text,
                         path_of(slot, slot->number, TEMPORARY).text, text, cancel, error))
        return false;
    remove(path_of(slot, slot->number, RESUMED).text);
    return true;
}

bool save_slot_evict(struct save_slot *slot, save_slot_reader *read, void *context,
                     struct error *message)
{
    struct filled list[SAVE_SLOTS_MAX];

    if (slot->number || !slot->stem || take_free(slot, NULL) != LOCK_BUSY)
        return false;

    const int count = list_filled(slot, list);
    for (int i = 0; i < count; i++) {
        const int number = list[i].number;

        if (is_newer(slot, number) || lock_slot(slot, number, NULL) != LOCK_TAKEN)
            continue;
        slot->number = number;
        message->text[0] = '\0';
        if (is_filled(slot, number) && read_game(slot, number, read, context, message) &&
            save_slot_empty(slot, message) && !message->text[0])
            error_set(message, _("The oldest saved game was deleted; %d are kept."),
                      SAVE_SLOTS_MAX);
        return true;
    }
    return false;
}

bool save_slot_empty(struct save_slot *slot, struct error *error)
{
    const int number = slot->number;

    if (!number)
        return true;
    if (!replace_revoke(path_of(slot, number, GAME).text, path_of(slot, number, TEMPORARY).text,
                        error))
        return false;
    remove(path_of(slot, number, RESUMED).text);
    return true;
}
