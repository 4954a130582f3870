/*
 * Enters each game in the history, once, and keeps its replay. The writing is done in the
 * background and in order; a failure goes on the status line.
 */
#ifndef UI_MINES_CHRONICLE_H
#define UI_MINES_CHRONICLE_H

struct mines_screen;

/* The game has just been won or lost. Call it before the game is saved or a name is asked for. */
void chronicle_ended(struct mines_screen *screen);

/* The session is about to be replaced. If it was started and is unfinished, it counts as lost. */
void chronicle_abandoned(struct mines_screen *screen);

/* Keeps the writing going; call it at each tick. */
void chronicle_tick(struct mines_screen *screen);

/* Waits until everything is written; call it before the screen is freed. */
void chronicle_flush(struct mines_screen *screen);

#endif
