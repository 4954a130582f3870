/* What the tutorial and the drills share: a board, with the teacher's words beside it. */
#ifndef UI_MINES_LEARN_LESSON_SCREEN_H
#define UI_MINES_LEARN_LESSON_SCREEN_H

#include "ui/mines/controls.h"
#include "ui/mines/learn/page.h"

/* For this long after the board changes, a click is the second half of a double click. */
enum { LESSON_DOUBLE_CLICK_MS = 350 };

/* The first member of the tutorial's screen and of the drills'. */
struct lesson_screen {
    struct screen screen;
    struct mines_controls controls;
    struct mines_layout layout;
    struct rect panel;  /* empty in a small window, where the words go on the status line */
    struct rect button; /* on the panel's last row; empty if there is none */
    const char *button_label;
};

/* Shows a board of another size, or the same afresh, with the cursor on `cell`. */
void lesson_screen_reset(struct lesson_screen *self, struct mines_size size, int cell);

/* Whether the window has room for a panel. Unlike `panel`, it is right before the layout too. */
bool lesson_screen_has_panel(const struct lesson_screen *self);

/* For `layout`. A button, unless its label is NULL, stands for ACTION_OPEN. */
void lesson_screen_layout(struct lesson_screen *self, struct mines_size size, struct rect room,
                          const char *button_label);

/* Draws the board and the button, and returns the panel above the button's row. */
struct learn_page lesson_screen_draw(const struct lesson_screen *self,
                                     struct minefield_scene *scene, const struct canvas *canvas);

/* For `let_go`. */
void lesson_screen_let_go(struct screen *screen);

#endif
