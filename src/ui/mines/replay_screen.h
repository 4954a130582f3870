/* The screen that plays a recorded game of Minesweeper. */
#ifndef UI_MINES_REPLAY_SCREEN_H
#define UI_MINES_REPLAY_SCREEN_H

#include "mines/replay.h"
#include "ui/app.h"

/* It has nothing to show until one of the others has been called. */
struct screen *replay_screen_new(struct app *app);

/* Each closes every dialog and starts the replay. The first takes it over, and leaves { 0 }. */
void replay_screen_open(struct app *app, struct mines_replay *replay);
bool replay_screen_open_file(struct app *app, const char *path, struct error *error);

const struct mines_replay *replay_screen_replay(const struct screen *screen);

#endif
