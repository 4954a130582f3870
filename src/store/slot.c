#include "store/slot.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "store/file.h"
#include "store/folder.h"
#include "store/path.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

#define GAME ".game"
#define DRAFT ".draft"

enum { PATH_SIZE = 4096 };

struct path {
    char text[PATH_SIZE];
};

/* One that is too long comes back empty, and so names no file. */
static struct path path_of(const struct slot *slot, int number, const char *suffix)
{
    struct path path;

    if (snprintf(path.text, sizeof path.text, "%s-%d%s", slot->stem, number, suffix) >= PATH_SIZE)
        path.text[0] = '\0';
    return path;
}

/* At most starts it is empty, and one look costs less than one for each slot. */
static bool folder_is_empty(const struct slot *slot)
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

static bool is_filled(const struct slot *slot, int number)
{
    return !file_missing(path_of(slot, number, GAME).text);
}

/* The number is left for the caller to set, once the slot is sure to be kept. */
static enum replace_claim lock(struct slot *slot, int number, struct error *error)
{
    const enum replace_claim claim =
        replace_claim(&slot->lock, path_of(slot, number, GAME).text, error);

    if (claim == CLAIM_WON)
        remove(path_of(slot, number, DRAFT).text);
    return claim;
}

void slot_open(struct slot *slot, const struct slot_kind *kind)
{
    *slot = (struct slot){ .kind = kind, .stem = path_user(PATH_STATE, kind->name, NULL) };
    if (folder_is_empty(slot))
        return;
    for (int number = 1; number <= SLOTS_MAX; number++)
        if (!file_missing(path_of(slot, number, GAME REPLACE_LOCK_SUFFIX).text) &&
            !is_filled(slot, number) && lock(slot, number, NULL) == CLAIM_WON)
            replace_unlock(&slot->lock);
}

void slot_close(struct slot *slot)
{
    if (slot->number)
        replace_unlock(&slot->lock);
    free(slot->stem);
    *slot = (struct slot){ 0 };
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

/* Oldest first. Returns how many there are. */
static int list_filled(const struct slot *slot, struct filled list[SLOTS_MAX])
{
    int count = 0;
    struct stat status;

    if (folder_is_empty(slot))
        return 0;
    for (int number = 1; number <= SLOTS_MAX; number++)
        if (stat(path_of(slot, number, GAME).text, &status) == 0)
            list[count++] = (struct filled){ number, status.st_mtim };
    qsort(list, (size_t)count, sizeof *list, compare_age);
    return count;
}

static void set_aside(const struct slot *slot, int number, struct error *reason)
{
    struct path aside;
    int serial = 0;

    do {
        char suffix[sizeof ".damaged--2147483648"];

        snprintf(suffix, sizeof suffix, ".damaged-%d", ++serial);
        aside = path_of(slot, number, suffix);
    } while (aside.text[0] && !file_missing(aside.text) && serial < PATH_SIZE);
    if (rename(path_of(slot, number, GAME).text, aside.text) == 0)
        error_set(reason, "A damaged game was set aside as %s (%s)", aside.text, reason->text);
    else
        error_set(reason, "A waiting game is damaged: %s", reason->text);
}

static bool read_game(const struct slot *slot, int number, slot_reader *read, void *context,
                      struct error *remark)
{
    const struct path path = path_of(slot, number, GAME);
    struct buffer text = { 0 };
    struct waiting_note note;
    enum waiting_result result = waiting_load(path.text, slot->kind->version, &note, &text, remark);

    if (result == WAITING_SOUND && !read(context, &note, text.data, path.text, remark))
        result = WAITING_DAMAGED;
    buffer_free(&text);
    if (result == WAITING_DAMAGED)
        set_aside(slot, number, remark);
    else if (result == WAITING_NEWER)
        error_set(remark, "A game was left waiting: %s", remark->text);
    return result == WAITING_SOUND;
}

bool slot_resume(struct slot *slot, slot_reader *read, void *context, struct error *remark)
{
    struct filled list[SLOTS_MAX];
    struct error reason;

    for (int i = list_filled(slot, list) - 1; i >= 0; i--) {
        const int number = list[i].number;
        const enum replace_claim claim = lock(slot, number, &reason);

        if (claim == CLAIM_FAILED)
            error_set(remark, "A game was left waiting: %s", reason.text);
        if (claim != CLAIM_WON)
            continue;
        if (is_filled(slot, number) && read_game(slot, number, read, context, remark)) {
            slot->number = number;
            return true;
        }
        replace_unlock(&slot->lock);
    }
    return false;
}

static enum replace_claim take_free(struct slot *slot, struct error *error)
{
    for (int number = 1; number <= SLOTS_MAX; number++) {
        const enum replace_claim claim =
            is_filled(slot, number) ? CLAIM_BUSY : lock(slot, number, error);

        if (claim == CLAIM_BUSY)
            continue;
        if (claim == CLAIM_FAILED)
            return claim;
        if (!is_filled(slot, number)) {
            slot->number = number;
            return claim;
        }
        replace_unlock(&slot->lock);
    }
    return CLAIM_BUSY;
}

static bool is_newer(const struct slot *slot, int number)
{
    struct buffer text = { 0 };
    struct waiting_note note;
    const enum waiting_result result =
        waiting_load(path_of(slot, number, GAME).text, slot->kind->version, &note, &text, NULL);

    buffer_free(&text);
    return result == WAITING_NEWER;
}

static bool take_oldest(struct slot *slot, struct error *remark)
{
    struct filled list[SLOTS_MAX];
    const int count = list_filled(slot, list);

    for (int i = 0; i < count; i++) {
        if (!is_newer(slot, list[i].number) && lock(slot, list[i].number, NULL) == CLAIM_WON) {
            slot->number = list[i].number;
            error_set(remark, "Only %d games can wait, so the oldest has made way.", SLOTS_MAX);
            return true;
        }
    }
    return error_set(remark, "all %d places for a waiting game are in use", SLOTS_MAX);
}

static bool take(struct slot *slot, struct error *remark)
{
    struct error reason;

    if (!slot->stem)
        return error_set(remark, "there is no folder for it: set HOME or XDG_STATE_HOME");

    const enum replace_claim claim = take_free(slot, &reason);
    if (claim == CLAIM_FAILED)
        *remark = reason;
    return claim == CLAIM_WON || (claim == CLAIM_BUSY && take_oldest(slot, remark));
}

bool slot_save(struct slot *slot, const struct buffer *text, const atomic_bool *cancel,
               struct error *remark)
{
    return (slot->number || take(slot, remark)) &&
           replace_through(path_of(slot, slot->number, GAME).text,
                           path_of(slot, slot->number, DRAFT).text, text, cancel, remark);
}

bool slot_empty(struct slot *slot, struct error *error)
{
    const int number = slot->number;

    return !number || replace_revoke(path_of(slot, number, GAME).text,
                                     path_of(slot, number, DRAFT).text, error);
}
