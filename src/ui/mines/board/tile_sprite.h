/* Paints a tile in pixels, over its text. Neither function does anything without graphics. */
#ifndef UI_MINES_BOARD_TILE_SPRITE_H
#define UI_MINES_BOARD_TILE_SPRITE_H

#include "tui/draw/canvas.h"
#include "ui/mines/board/tile.h"

void tile_sprite_draw(const struct canvas *canvas, struct rect rect, struct tile tile);

/* Sends ahead the tiles, as large as `rect`, that a move of the cursor or a flag will need. */
void tile_sprite_preload(const struct canvas *canvas, struct rect rect);

#endif
