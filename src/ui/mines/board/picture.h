/* The picture of a game of Minesweeper, and the words under it. */
#ifndef UI_MINES_BOARD_PICTURE_H
#define UI_MINES_BOARD_PICTURE_H

#include "ui/mines/play_screen.h"

/* The case, the counters and the field. */
void picture_draw_game(const struct mines_screen *self, const struct canvas *canvas);

/* These are screen_ops, for a struct mines_screen. */
void picture_layout(struct screen *screen, struct rect room);
void picture_draw(const struct screen *screen, const struct canvas *canvas);
void picture_write_status(const struct screen *screen, struct buffer *text);

#endif
