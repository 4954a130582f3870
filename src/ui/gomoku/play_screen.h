/* The screen on which Gomoku is played: the turns of both players, hints, and the end of a game. */
#ifndef UI_GOMOKU_PLAY_SCREEN_H
#define UI_GOMOKU_PLAY_SCREEN_H

#include "ui/gomoku/shared.h"

/* The screen has no game until one is resumed or gomoku_screen_begin() is called. */
struct screen *gomoku_screen_new(struct app *app);

/* Shows the game, menu or review that `start` asks for, unless a game has been resumed. */
void gomoku_screen_begin(struct screen *screen, const struct gomoku_start *start);

/* The game and the records of a screen made by gomoku_screen_new(). */
struct gomoku_shared *gomoku_screen_shared(const struct screen *screen);

#endif
