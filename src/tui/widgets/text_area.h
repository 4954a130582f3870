/* Several lines of text being typed, wrapped at spaces. It scrolls to keep the cursor in view. */
#ifndef TUI_WIDGETS_TEXT_AREA_H
#define TUI_WIDGETS_TEXT_AREA_H

#include "base/buffer.h"
#include "tui/draw/canvas.h"
#include "tui/input/event.h"

enum { TEXT_AREA_MAX = 16384 }; /* bytes; a longer text can be shortened but not added to */

/* Start from { 0 }, and free `text`. */
struct text_area {
    struct buffer text;
    size_t cursor; /* in bytes */
};

/* Leaves the cursor at the end. */
void text_area_set(struct text_area *area, const char *text);

/*
 * Handles typed and pasted characters and the editing keys; false for any other event. Enter is
 * left to the dialog: Ctrl-N and Alt-Enter start a new line.
 */
bool text_area_handle(struct text_area *area, struct rect rect, const struct event *event);

/* Moves the cursor to the character shown at (x, y). */
void text_area_point(struct text_area *area, struct rect rect, int x, int y);

void text_area_draw(const struct text_area *area, const struct canvas *canvas, struct rect rect,
                    bool focused);

#endif
