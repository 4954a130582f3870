/* The picture of one point of the board, at any of the three sizes. */
#ifndef UI_GOMOKU_BOARD_CROSSING_H
#define UI_GOMOKU_BOARD_CROSSING_H

#include "gomoku/board.h"
#include "tui/draw/canvas.h"

enum crossing_mark { CROSSING_NONE, CROSSING_LAST, CROSSING_FIVE, CROSSING_ADVICE };

struct crossing {
    enum stone stone;
    bool left, right, up, down; /* the directions in which a grid line leaves it */
    bool star, cursor;
    enum crossing_mark mark;
    bool forbidden;
    char note; /* a character to show on an empty point, or 0 */
};

void crossing_draw(const struct canvas *canvas, struct rect rect, struct crossing crossing);

/* A stone as one character, for a legend. Returns the column after it. */
int crossing_draw_legend(const struct canvas *canvas, int x, int y, enum stone stone);

#endif
