/* Turns mouse events into clicks on a grid. They act on release, so a slip can be dragged off. */
#ifndef UI_GOMOKU_BOARD_POINTER_H
#define UI_GOMOKU_BOARD_POINTER_H

#include "tui/widgets/grid.h"

/* Start from { 0 }. */
struct pointer {
    bool ignored; /* the press was off the grid, was the middle button's, or was interrupted */
    enum event_button button;
};

/* Moves the grid's cursor with the mouse. Returns whether the event ends a click on the cursor. */
bool pointer_click(struct pointer *pointer, struct grid *grid, const struct event *event);

#endif
