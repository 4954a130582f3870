/* Minesweeper's Options dialog. */
#ifndef UI_MINES_DIALOGS_OPTIONS_H
#define UI_MINES_DIALOGS_OPTIONS_H

#include "ui/mines/play_screen.h"

/* With `custom`, that level is chosen and its first field has the focus. */
void mines_options_open(struct mines_screen *screen, bool custom);

#endif
