/*
 * One line of text being typed. The form library would do this, but it erases the wrong
 * character once wide text fills its field.
 */
#ifndef TUI_WIDGETS_EDITOR_H
#define TUI_WIDGETS_EDITOR_H

#include <stddef.h>

#include "tui/draw/canvas.h"
#include "tui/input/event.h"

struct editor {
    char text[2048];
    size_t cursor; /* in bytes */
    int limit;     /* in characters */
    bool digits_only;
    bool prose;    /* pasted lines are joined by a space */
    bool selected; /* the next character typed replaces the text */
};

/* Leaves the cursor at the end. */
void editor_set(struct editor *editor, const char *text);

/* Takes the spaces off both ends. */
void editor_trim(struct editor *editor);

/* Handles typed and pasted characters and the editing keys; false for any other event. */
bool editor_handle(struct editor *editor, const struct event *event);

/* Moves the cursor to the character shown `column` columns into a field `width` wide. */
void editor_point(struct editor *editor, int width, int column);

void editor_draw(const struct editor *editor, const struct canvas *canvas, struct rect rect,
                 enum role role, bool focused);

#endif
