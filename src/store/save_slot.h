/*
 * The slots in which games wait to be resumed: numbered files in the state folder. Each holds a
 * version, a short note, then the game in its own format. A process owns at most one slot of each
 * kind, through a lock that dies with it, and keeps the slot until it closes.
 */
#ifndef STORE_SAVE_SLOT_H
#define STORE_SAVE_SLOT_H

#include <stdatomic.h>
#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "store/file/lock.h"

enum { WAITING_FILE_MAX = 64 << 20 }; /* bytes */

/* What resuming a game needs, beyond the game itself. */
struct waiting_note {
    bool closed;     /* the program exited normally, so the saved time is exact */
    bool crashed;    /* the game was once resumed after a crash */
    bool from_file;  /* the game was opened from a file */
    int counted;     /* bits of the game's own, such as the results already recorded */
    int column, row; /* of the cursor, from 1 */
};

/* Appends the version and the note, which come before the game. */
void waiting_write(const struct waiting_note *note, struct buffer *out);

enum waiting_result { WAITING_VALID, WAITING_DAMAGED, WAITING_NEWER };

/*
 * Reads the note, and leaves the game in `text`, with its lines numbered as in the file. The game
 * starts with its own version, of which `game_version` is the newest known. The caller frees the
 * buffer, also after a failure.
 */
enum waiting_result waiting_load(const char *path, int game_version, struct waiting_note *note,
                                 struct buffer *text, struct error *error);

enum { SAVE_SLOTS_MAX = 30 }; /* of each kind */

struct save_slot_kind {
    const char *name; /* which starts the names of its files */
    int version;      /* the newest of the game's own format that can be read */
};

struct save_slot {
    const struct save_slot_kind *kind;
    char *stem;        /* of every path; NULL if there is no home */
    atomic_int number; /* from 1; 0 while none is owned */
    struct lock lock;
};

/* Creates nothing. Removes the locks and temporary files that killed processes have left. */
void save_slot_open(struct save_slot *slot, const struct save_slot_kind *kind);

/* Releases the slot. Its game, if there is one, stays for the next process. */
void save_slot_close(struct save_slot *slot);

/* Makes a game of `text`, or says why not as "NAME:LINE: message". */
typedef bool save_slot_reader(void *context, const struct waiting_note *note, const char *text,
                              const char *name, struct error *error);

/*
 * Takes the latest game that has no owner and that `read` accepts; false if there is none. A
 * damaged game is set aside, and one of a newer version is skipped; `message` reports either. Until
 * the game is stored again, its note no longer reads as `closed`, even if the disk is full.
 */
bool save_slot_resume(struct save_slot *slot, save_slot_reader *read, void *context,
                      struct error *message);

/* Stores a game, in a free slot if none is owned yet. Only one thread may store at a time. */
bool save_slot_store(struct save_slot *slot, const struct buffer *text, const atomic_bool *cancel,
                     struct error *error);

/*
 * If no slot is owned and none is free, takes that of the oldest game, which is given to `read` and
 * then deleted; `message` says so, unless `read` has filled it in. Returns whether it took one. No
 * save may be running.
 */
bool save_slot_evict(struct save_slot *slot, save_slot_reader *read, void *context,
                     struct error *message);

/* Removes the game. A save that has been cancelled may still be running, and will not undo this. */
bool save_slot_empty(struct save_slot *slot, struct error *error);

#endif
