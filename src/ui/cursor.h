/* The actions that move the cursor on any board. */
#ifndef UI_CURSOR_H
#define UI_CURSOR_H

#include "tui/widgets/grid.h"
#include "ui/action.h"

/* Returns whether `action` was one of them. */
bool cursor_act(struct grid *grid, enum action action);

/* The key that does in a menu or dialog what `action` does on a board; K_NONE if none does. */
uint32_t cursor_panel_key(enum action action);

#endif
