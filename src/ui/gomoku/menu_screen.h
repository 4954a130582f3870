/* The menu of four modes on which Gomoku opens. */
#ifndef UI_GOMOKU_MENU_SCREEN_H
#define UI_GOMOKU_MENU_SCREEN_H

#include "ui/gomoku/shared.h"

/* Shows the menu. An unfinished game stays on the board, and heads the list. */
void gomoku_menu_open(struct gomoku_shared *shared);

#endif
