/* Gomoku's Options dialog. */
#ifndef UI_GOMOKU_OPTIONS_H
#define UI_GOMOKU_OPTIONS_H

#include "ui/gomoku/screen.h"

void gomoku_options_open(struct gomoku_screen *screen);

#endif
