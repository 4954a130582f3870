/*
 * Enters each game in the history, once, and keeps its replay. The writing is done in the
 * background and in order; a failure goes on the status line.
 */
#ifndef UI_MINES_RECORDER_H
#define UI_MINES_RECORDER_H

#include "base/job.h"
#include "mines/stats/history.h"

struct mines_screen;

/* Start from { 0 }. A job cannot queue, so it takes one batch while the next is gathered. */
struct recorder {
    struct job job;
    struct batch *next;
    struct history unsaved; /* games that could not be written, and go with the next batch */
    int64_t last_date;      /* when the last game ended */
    struct error pending;   /* a failure that waits for the status line to be free */
};

/* The game has just been won or lost. Call it before the game is saved or a name is asked for. */
void recorder_ended(struct mines_screen *screen);

/* The session is about to be replaced. If it was started and is unfinished, it counts as lost. */
void recorder_abandoned(struct mines_screen *screen);

/* Keeps for good the replay of the game that has just ended, and entered a top ten on that date. */
void recorder_keep_top_ten_replay(struct mines_screen *screen, const char *name);

/* Keeps the writing going; call it at each tick. */
void recorder_tick(struct mines_screen *screen);

/* The history up to this moment, for the caller to free. After a failure it has what is known. */
bool recorder_read(struct mines_screen *screen, struct history *history, struct error *error);

bool recorder_erase(struct mines_screen *screen, struct error *error);

/* Waits until everything is written, and lets go of it all; call it before the screen is freed. */
void recorder_flush(struct mines_screen *screen);

#endif
