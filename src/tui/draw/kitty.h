/* Commands of the kitty graphics protocol, in which a picture is stored once and placed often. */
#ifndef TUI_DRAW_KITTY_H
#define TUI_DRAW_KITTY_H

#include "base/buffer.h"
#include "tui/draw/image.h"
#include "tui/draw/rect.h"

#define KITTY_DELETE_ALL "\033_Ga=d,d=A,q=2\033\\"

void kitty_store(int id, const struct image *image, struct buffer *out);

/* Shows `part`, in pixels, at the cursor. It replaces a placement with the same two numbers. */
void kitty_place(int id, int placement, const struct image *image, struct rect part,
                 struct buffer *out);

void kitty_remove(int id, int placement, struct buffer *out);

#endif
