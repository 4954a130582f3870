/* The screen that plays a recorded game of Minesweeper. */
#ifndef UI_MINES_REPLAY_SCREEN_H
#define UI_MINES_REPLAY_SCREEN_H

#include "ui/app.h"

/* Closes every dialog and starts the replay, which it takes over, leaving { 0 }. */
void replay_screen_open(struct app *app, struct mines_replay *replay);

/* Shows the replay in a file, or starts a game if it holds only a board. `app` is a struct app. */
bool replay_screen_open_file(void *app, const char *path, struct error *error);

#endif
