/*
 * Keeps a screen's game in a save slot for as long as it is in play. Nobody reports moves: a stamp
 * of the game is compared before every frame, so no change can be missed, and an ending is never
 * drawn while the game could still be resumed.
 */
#ifndef UI_AUTOSAVE_H
#define UI_AUTOSAVE_H

#include <stddef.h>
#include <stdint.h>

#include "base/job.h"
#include "store/save_slot.h"
#include "ui/screen.h"

enum { AUTOSAVE_NOTHING = 0 };
enum { AUTOSAVE_FLUSH_MS = 2000 }; /* the longest that the input waits for the disk */

struct autosave_ops {
    struct save_slot_kind kind;
    size_t guest_bytes; /* the most that is kept for a guest; 0 if the game has a bounded size */
    /* Changes with the game, but not its clock. AUTOSAVE_NOTHING if it is untouched or over. */
    uint64_t (*stamp)(const struct screen *screen);
    /* A copy of the game with its clock stopped, which `write` is given on another thread. */
    void *(*copy)(const struct screen *screen, struct waiting_note *note);
    void (*write)(const void *copy, struct buffer *out);
    void (*release)(void *copy);
    /* Puts a game on the screen, which is the context. `crashed` covers the last run too. */
    save_slot_reader *restore;
    /*
     * Records a waiting game that is about to be deleted to make room; may be NULL. It is called as
     * `restore` is, and what it gives to the writer is waited for.
     */
    save_slot_reader *evicted;
};

/* One that is { 0 } keeps nothing, and may be given to any function here. */
struct autosave {
    const struct autosave_ops *ops;
    struct screen *screen;
    struct save_slot slot;
    struct job job;
    uint64_t stamp; /* as last seen */
    int64_t due;    /* when to save; NEVER if all has been handed to the job */
    bool failing;   /* the last save failed, and the player has been told */
};

/* With `resume`, a waiting game replaces the screen's own. */
void autosave_open(struct autosave *autosave, const struct autosave_ops *ops, struct screen *screen,
                   bool resume);

/* Call before each frame. Returns when next to be called. */
int64_t autosave_tick(struct autosave *autosave);

/* Saves at once, and waits for that for up to AUTOSAVE_FLUSH_MS. */
void autosave_flush(struct autosave *autosave);

/* Saves for the last time, marking the game as closed in good order. */
void autosave_close(struct autosave *autosave);

/* Folds bytes into a stamp, which may start as AUTOSAVE_NOTHING but never becomes it. */
uint64_t autosave_mix(uint64_t stamp, const void *bytes, size_t size);

#endif
