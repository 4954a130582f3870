/*
 * Pictures over the text. A sprite covers whole cells, and text that is drawn later in the frame
 * uncovers its cells again, so menus and dialogs cut sprites off cleanly. A sprite is painted once
 * and cached, and only what differs from the last frame is sent.
 */
#ifndef TUI_DRAW_SPRITES_H
#define TUI_DRAW_SPRITES_H

#include <stddef.h>

#include "base/buffer.h"
#include "tui/draw/image.h"
#include "tui/draw/rect.h"

/* Ends a frame that may have been cut off in the middle of a picture. */
#define SPRITES_ABORT "\033\\\033[?2026l"

enum { SPRITE_STATE_MAX = 32 }; /* bytes */

/* Fills the whole image. The result may depend only on `state` and on the image's own members. */
typedef void sprite_painter(struct image *image, const void *state);

/* What a sprite shows. States are compared as bytes, so their padding must be zero. */
struct sprite_source {
    sprite_painter *paint;
    const void *state;
    size_t size;
};

/* Starts a frame with no sprites. Returns whether the whole screen must be repainted. */
bool sprites_begin(const struct display *display, struct rect screen);

/* Shows the part of a sprite in `rect` that lies within `clip`. */
void sprites_put(struct rect rect, struct rect clip, struct sprite_source source);

/* Has a sprite of that many cells sent ahead of its use, where the protocol can store one. */
void sprites_preload(int columns, int rows, struct sprite_source source);

/* Takes the sprites off some cells. */
void sprites_uncover(struct rect rect);

/* Has the cells that lose a sixel rewritten, since only text erases one. Call before flushing. */
void sprites_expose(void);

/* The whole frame, until the next: what curses wrote, and the sprites that it needs. */
const struct buffer *sprites_frame(const struct buffer *text);

void sprites_free(void);

#endif
