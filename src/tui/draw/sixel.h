/* Pictures in the sixel protocol, which pays for each colour in each band of six rows. */
#ifndef TUI_DRAW_SIXEL_H
#define TUI_DRAW_SIXEL_H

#include "base/buffer.h"
#include "tui/draw/image.h"

enum { SIXEL_SIDE_MAX = 1000 }; /* pixels; xterm cuts a larger picture off */

/* Merges each rare colour into a commoner one that is near it. */
void sixel_reduce_colours(struct image *image);

/* Appends the picture, for the cursor's place. Past 256 colours the nearest known one is used. */
void sixel_write(const struct image *image, struct buffer *out);

#endif
