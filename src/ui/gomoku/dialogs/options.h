/* Gomoku's Options dialog. */
#ifndef UI_GOMOKU_DIALOGS_OPTIONS_H
#define UI_GOMOKU_DIALOGS_OPTIONS_H

#include "ui/gomoku/play_screen.h"

void gomoku_options_open(struct gomoku_screen *screen);

#endif
