/* The letters of the board's columns, drawn as strokes for sprites. */
#ifndef UI_GOMOKU_BOARD_LETTERS_H
#define UI_GOMOKU_BOARD_LETTERS_H

#include "tui/draw/image.h"

/* Writes a letter from a to v around `centre`. A tall one, such as b, is `height` pixels high. */
void letters_write(struct image *image, char letter, struct vertex centre, double height,
                   double thickness, struct brush brush);

#endif
