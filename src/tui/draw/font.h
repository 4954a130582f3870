/* Digits and letters for sprites, drawn as strokes so that they suit any size. */
#ifndef TUI_DRAW_FONT_H
#define TUI_DRAW_FONT_H

#include "tui/draw/image.h"

/*
 * Writes `text` around `centre`, `height` pixels high with its strokes. The font has the digits,
 * the small letters a to v, and the signs ! ? and %. A bold `thickness` is about a fifth of the
 * height.
 */
void font_write(struct image *image, const char *text, struct vertex centre, double height,
                double thickness, struct brush brush);

#endif
