/* Paints the counters' digits and the face in pixels, over their text. */
#ifndef UI_MINES_BOARD_COUNTERS_SPRITE_H
#define UI_MINES_BOARD_COUNTERS_SPRITE_H

#include "ui/mines/board/counters.h"

/* `digit` may also be '-'. */
void counters_sprite_digit(const struct canvas *canvas, struct rect rect, char digit);

/* Sends ahead every digit, as large as `rect`. */
void counters_sprite_preload(const struct canvas *canvas, struct rect rect);

void counters_sprite_face(const struct canvas *canvas, struct rect rect, enum face face);

#endif
