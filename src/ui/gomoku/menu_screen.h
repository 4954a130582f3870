/* The menu of four modes on which Gomoku opens. */
#ifndef UI_GOMOKU_MENU_SCREEN_H
#define UI_GOMOKU_MENU_SCREEN_H

#include "ui/gomoku/play_screen.h"

void gomoku_menu_layout(struct gomoku_screen *self, struct rect room);
void gomoku_menu_draw(const struct gomoku_screen *self, const struct canvas *canvas);

/* Left and right: the computer's strength, or the rung of a challenge that is complete. */
void gomoku_menu_adjust(struct gomoku_screen *self, enum gomoku_mode mode, int by);

/* A click at a screen position within the entry of `mode`. */
void gomoku_menu_click(struct gomoku_screen *self, enum gomoku_mode mode, int x, int y);

#endif
