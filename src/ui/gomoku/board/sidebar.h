/* The panel right of the board: who plays which colour, and the buttons. */
#ifndef UI_GOMOKU_BOARD_SIDEBAR_H
#define UI_GOMOKU_BOARD_SIDEBAR_H

#include "ui/gomoku/play_screen.h"

enum { SIDEBAR_WIDTH = 27, SIDEBAR_ROWS = 20 };

void sidebar_layout(struct gomoku_screen *self);
void sidebar_draw(const struct gomoku_screen *self, const struct canvas *canvas);

/* With ROLE_PANEL it is a plain row rather than a button. */
void sidebar_draw_button(const struct gomoku_screen *self, const struct canvas *canvas,
                         struct rect rect, struct control button, enum role idle);

#endif
