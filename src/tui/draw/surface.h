/* A curses panel, addressed in screen coordinates. All drawing ends up here. */
#ifndef TUI_DRAW_SURFACE_H
#define TUI_DRAW_SURFACE_H

#include <stdbool.h>
#include <stdint.h>

#include "tui/draw/rect.h"
#include "tui/draw/theme.h"

struct surface;

/* Where the terminal's own cursor goes. */
struct caret {
    bool shown;
    int x, y;
};

/* Call once curses is running. Returns the colours that the terminal has: 256, 16, 8 or 0. */
int surface_start(void);

/* The whole terminal. */
struct rect surface_screen(void);

/*
 * Makes *surface, which starts as NULL, cover the part of `rect` that is on the screen, above
 * all others, and returns that part. An empty part releases the surface.
 */
struct rect surface_place(struct surface **surface, struct rect rect);

/* (x, y) must be on the surface. A character of zero width joins the one before it. */
void surface_put(struct surface *surface, int x, int y, uint32_t code, struct ink ink, int colours);

/* `rect` must be on the surface. */
void surface_fill(struct surface *surface, struct rect rect, uint32_t code, struct ink ink,
                  int colours);

/* Makes the next flush write a cell, even if it has not changed. */
void surface_invalidate(int x, int y);

/* Sends the terminal what has changed on all surfaces, or everything if `repaint`. */
void surface_flush(struct caret caret, bool repaint);

#endif
