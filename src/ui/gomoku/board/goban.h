/* The board on the screen, with its coordinates and the line above it. */
#ifndef UI_GOMOKU_BOARD_GOBAN_H
#define UI_GOMOKU_BOARD_GOBAN_H

#include "ui/gomoku/play_screen.h"

/* Also finds room for the panel beside it. */
void goban_layout(struct gomoku_screen *self, struct rect room);
void goban_draw(const struct gomoku_screen *self, const struct canvas *canvas);

#endif
