/* The picture of one cell, at any of the three sizes. */
#ifndef UI_MINES_BOARD_TILE_H
#define UI_MINES_BOARD_TILE_H

#include "mines/game.h"
#include "tui/draw/canvas.h"

/* What the coach says of a cell. */
enum tile_mark { TILE_UNMARKED, TILE_CLUE, TILE_SAFE, TILE_MINE, TILE_GUESS };

#define TILE_NO_ODDS (-1.0)

struct tile {
    enum mines_look look;
    bool cursor, pressed, flashing;
    enum tile_mark mark;
    double odds;
    bool remote; /* it touches no number, so its odds are those of all such cells */
    bool odd;    /* on the dark squares of a chessboard, to keep neighbouring odds apart */
};

void tile_draw(const struct canvas *canvas, struct rect rect, struct tile tile);

#endif
