/* The list from which a ready-made endgame is chosen. */
#ifndef UI_GOMOKU_ENDGAMES_H
#define UI_GOMOKU_ENDGAMES_H

#include "ui/gomoku/screen.h"

void endgames_open(struct gomoku_screen *screen);

#endif
