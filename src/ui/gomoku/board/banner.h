/* The game's name, spelt in stones. */
#ifndef UI_GOMOKU_BOARD_BANNER_H
#define UI_GOMOKU_BOARD_BANNER_H

#include "ui/screen.h"

enum { BANNER_ROOM = 8 }; /* the rows of the smallest banner that has a margin, with its gap */

/*
 * Gives the banner the largest cells that fit in `room`, and a margin of empty points where there
 * is room for one. Returns the rows that it takes with the gap below it, or 0 if it does not fit.
 */
int banner_size(struct grid *grid, const struct screen *screen, struct rect room);

void banner_draw(const struct grid *grid, const struct canvas *canvas);

#endif
