/* What one point of the board shows. crossing_text.c and crossing_sprite.c each paint it. */
#ifndef UI_GOMOKU_BOARD_CROSSING_H
#define UI_GOMOKU_BOARD_CROSSING_H

#include "gomoku/board.h"
#include "tui/draw/canvas.h"

/* What the wood under a point is tinted for. A flourish passes over it as a glow or a shade. */
enum crossing_tint { TINT_NONE, TINT_FIVE, TINT_ADVICE, TINT_GLOW, TINT_SHADE, TINT_COUNT };

enum { CROSSING_NO_CHANCE = 255 };

/* Sprites are told apart by these bytes, so the members are of one size and leave no padding. */
struct crossing {
    uint8_t stone;              /* enum stone */
    uint8_t tint;               /* enum crossing_tint */
    bool left, right, up, down; /* the directions in which a grid line leaves it */
    bool star, cursor, last, forbidden;
    uint8_t number; /* of an advised move in a line or a ranking, from 1; 0 for a single hint */
    uint8_t ghost;  /* enum stone: who plays that move of a line, or the move of a variation */
    bool ranked;    /* the advised move is one of the engine's best, and has a chance */
    uint8_t chance; /* in percent, or CROSSING_NO_CHANCE */
    char move[4];   /* the number of the move that placed the stone, or "" */
    char letter;    /* the column's label, where the top row must hold it, or 0 */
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

/* The ink for text that stands for a stone, such as its number or its point. */
struct ink crossing_stone_ink(const struct canvas *canvas, enum stone stone);

/* The ink for a move that is only expected: the stone's colour, on a grey that shows both. */
struct ink crossing_ghost_ink(const struct canvas *canvas, enum stone stone);

/* Draws a stone on the desk, three columns wide, in characters. */
void crossing_draw_text_legend(const struct canvas *canvas, int x, int y, enum stone stone);

/* Covers a point's text with its picture, if the display has graphics. */
void crossing_draw_sprite(const struct canvas *canvas, struct rect cell, struct crossing crossing);

/* Covers a legend's text with a stone. */
void crossing_draw_sprite_legend(const struct canvas *canvas, struct rect rect, enum stone stone);

/* Covers a coordinate's text with one that is level with the middle of `rect`, as the lines are. */
void crossing_draw_sprite_label(const struct canvas *canvas, struct rect rect, const char *label);

#endif
