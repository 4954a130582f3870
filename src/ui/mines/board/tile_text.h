/* Paints a tile in characters, at any size. */
#ifndef UI_MINES_BOARD_TILE_TEXT_H
#define UI_MINES_BOARD_TILE_TEXT_H

#include "tui/draw/canvas.h"
#include "ui/mines/board/tile.h"

/* `rect` has been filled with the ground. */
void tile_text_draw(const struct canvas *canvas, struct rect rect, struct tile tile);

#endif
