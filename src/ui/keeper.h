/*
 * Keeps a screen's game in a slot for as long as it is in play. The keeper is told of no move: it
 * compares a stamp of the game before every frame, so no way of changing a game can escape it, and
 * an ending is never drawn while the game could still be resumed.
 */
#ifndef UI_KEEPER_H
#define UI_KEEPER_H

#include <stddef.h>
#include <stdint.h>

#include "base/job.h"
#include "store/slot.h"
#include "ui/screen.h"

enum { KEEPER_NOTHING = 0 };

struct keeper_ops {
    struct slot_kind kind;
    /* Changes with the game, but not with its clock. KEEPER_NOTHING if it is untouched or over. */
    uint64_t (*stamp)(const struct screen *screen);
    /* A copy of the game with its clock stopped, which `write` is given on another thread. */
    void *(*copy)(const struct screen *screen, struct waiting_note *note);
    void (*write)(const void *copy, struct buffer *out);
    void (*release)(void *copy);
    /* Puts a game on the screen, which is the context. `crashed` covers the last run too. */
    slot_reader *restore;
};

/* One that is { 0 } keeps nothing, and may be given to any function here. */
struct keeper {
    const struct keeper_ops *ops;
    struct screen *screen;
    struct slot slot;
    struct job job;
    uint64_t stamp; /* as last seen */
    int64_t due;    /* when to save; NEVER if all has been handed to the job */
    bool failing;   /* and the player has been told */
};

/* With `resume`, a waiting game replaces the screen's own. */
void keeper_open(struct keeper *keeper, const struct keeper_ops *ops, struct screen *screen,
                 bool resume);

/* Call before each frame. Returns when next to be called. */
int64_t keeper_tick(struct keeper *keeper);

/* Saves at once, and waits for that. */
void keeper_flush(struct keeper *keeper);

/* The same for the last time. Fills in `remark` if there is anything to tell the player. */
void keeper_close(struct keeper *keeper, struct error *remark);

/* Folds bytes into a stamp, which may start as KEEPER_NOTHING but never becomes it. */
uint64_t keeper_mix(uint64_t stamp, const void *bytes, size_t size);

#endif
