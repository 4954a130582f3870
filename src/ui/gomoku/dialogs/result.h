/* The end of a game: its place in the records, and the panel that tells of it. */
#ifndef UI_GOMOKU_DIALOGS_RESULT_H
#define UI_GOMOKU_DIALOGS_RESULT_H

#include "ui/gomoku/play_screen.h"

/* Counts the result at once, and tells of it as soon as it can. */
void result_announce(struct gomoku_screen *screen);

/* Opens a panel that is due, unless it would take the keys from a menu or a dialog. */
void result_tell(struct gomoku_screen *screen);

#endif
