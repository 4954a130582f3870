/* Open and Export. */
#ifndef UI_MINES_DIALOGS_FILES_H
#define UI_MINES_DIALOGS_FILES_H

#include "ui/app.h"

/* A board is put in play, and a replay is shown. */
void mines_files_open(struct app *app);

/* Writes what the screen shows: the game on the board, or the replay. */
void mines_files_export(struct screen *screen);

#endif
