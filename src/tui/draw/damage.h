/*
 * Which cells a frame of text has touched. Text erases a sixel, and curses freely rewrites cells
 * that have not changed, so the only sure way to know is to follow what it sends.
 */
#ifndef TUI_DRAW_DAMAGE_H
#define TUI_DRAW_DAMAGE_H

#include <stdbool.h>
#include <stddef.h>

struct damage {
    int width, height;
    int x, y;     /* of the terminal's cursor; `x` is `width` while a wrap is pending */
    bool *cells;  /* written or erased by the last frame */
    bool cleared; /* the last frame cleared the screen */
};

struct damage damage_new(int width, int height);
void damage_free(struct damage *damage);

/* Follows one frame, which ends in a NUL. A sequence that is not understood damages every cell. */
void damage_read(struct damage *damage, const char *bytes, size_t length);

#endif
