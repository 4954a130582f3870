/* The picture of one cell, at any of the three sizes. */
#ifndef UI_MINES_TILE_H
#define UI_MINES_TILE_H

#include "mines/game.h"
#include "tui/canvas.h"

struct tile {
    enum mines_look look;
    bool cursor, pressed, flashing;
};

void tile_draw(const struct canvas *canvas, struct rect rect, struct tile tile);

#endif
