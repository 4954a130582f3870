/* The menu of four modes on which Gomoku opens. */
#ifndef UI_GOMOKU_MENU_SCREEN_H
#define UI_GOMOKU_MENU_SCREEN_H

#include "ui/gomoku/shared.h"

/* Abandons the game on the board, and shows the menu. */
void gomoku_menu_open(struct gomoku_shared *shared);

#endif
