/* The end of a game: its place in the records, and the panel that tells of it. */
#ifndef UI_GOMOKU_ENDING_H
#define UI_GOMOKU_ENDING_H

#include "ui/gomoku/screen.h"

/* Counts the result at once, and tells of it as soon as it can. */
void ending_announce(struct gomoku_screen *screen);

/* Opens a panel that is due, unless it would take the keys from a menu or a dialog. */
void ending_tell(struct gomoku_screen *screen);

#endif
