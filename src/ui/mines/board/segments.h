/* Seven-segment digits, three characters wide and three high. */
#ifndef UI_MINES_BOARD_SEGMENTS_H
#define UI_MINES_BOARD_SEGMENTS_H

#include "tui/draw/canvas.h"

enum { SEGMENTS_WIDTH = 3, SEGMENTS_HEIGHT = 3 };

/* Draws a digit or '-' with its top left corner at (x, y). */
void segments_draw(const struct canvas *canvas, int x, int y, struct ink ink, char digit);

#endif
