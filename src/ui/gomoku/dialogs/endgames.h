/* The list from which a ready-made endgame is chosen. */
#ifndef UI_GOMOKU_DIALOGS_ENDGAMES_H
#define UI_GOMOKU_DIALOGS_ENDGAMES_H

#include "ui/gomoku/play_screen.h"

void endgames_open(struct gomoku_screen *screen);

#endif
