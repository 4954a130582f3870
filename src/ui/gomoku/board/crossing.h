/* What one point of the board shows. crossing_text.c and crossing_sprite.c each paint it. */
#ifndef UI_GOMOKU_BOARD_CROSSING_H
#define UI_GOMOKU_BOARD_CROSSING_H

#include "gomoku/board.h"
#include "tui/draw/canvas.h"

/* What the wood under a point is tinted for. A flourish passes over it as a glow or a shade. */
enum crossing_tint { TINT_NONE, TINT_FIVE, TINT_ADVICE, TINT_GLOW, TINT_SHADE, TINT_COUNT };

struct crossing {
    enum stone stone;
    enum crossing_tint tint;
    bool left, right, up, down; /* the directions in which a grid line leaves it */
    bool star, cursor, last, forbidden;
    int number;  /* of an advised move in a line, from 1; 0 for a single hint */
    char letter; /* the column's label, where the top row must hold it, or 0 */
};

/*
 * The character at which a point's lines cross in text. In a cell of two rows
 * that is the lower row, and the stone reaches half a row into the cell below.
 */
static inline struct rect crossing_centre(struct rect cell)
{
    return (struct rect){ cell.x + (cell.w - 1) / 2, cell.y + cell.h / 2, 1, 1 };
}

/* Draws a point in characters. `above` is the point over it, or { 0 }. */
void crossing_draw_text(const struct canvas *canvas, struct rect cell, struct crossing crossing,
                        struct crossing above);

/* Draws a stone on the desk, three columns wide, in characters. */
void crossing_draw_text_legend(const struct canvas *canvas, int x, int y, enum stone stone);

#endif
