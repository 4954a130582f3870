/* The end of a game: its place in the records, and the panel that tells of it. */
#ifndef UI_GOMOKU_ENDING_H
#define UI_GOMOKU_ENDING_H

#include "ui/gomoku/screen.h"

void ending_announce(struct gomoku_screen *screen);

#endif
