/* The screen on which Minesweeper is played. Each `screen` here is from mines_screen_new(). */
#ifndef UI_MINES_PLAY_SCREEN_H
#define UI_MINES_PLAY_SCREEN_H

#include "ui/app.h"

struct screen *mines_screen_new(struct app *app, const struct mines_start *start);

const struct mines_session *mines_screen_session(const struct screen *screen);

/* Starts a game on a board from a file. */
void mines_screen_load(struct screen *screen, const struct mines_position *board);

/* Takes over a saved game, paused. */
void mines_screen_adopt(struct screen *screen, const struct mines_session *session);

/* Enters a game that is not the one on the screen in the history, as abandoned. */
void mines_screen_abandon(struct screen *screen, struct mines_session *session);

/* Plays on, unranked, from just after that many steps of a recorded game. */
void mines_screen_play_from(struct screen *screen, const struct mines_session *recorded, int steps);

#endif
