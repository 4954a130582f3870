#include "ui/gomoku/board/pointer.h"

bool pointer_click(struct pointer *pointer, struct grid *grid, const struct event *event)
{
    int column = 0, row = 0;
    const bool on_grid = grid_hit(grid, event->x, event->y, &column, &row);

    if (event->type == EVENT_PRESS)
        pointer->ignored = !on_grid || event->button == EVENT_BUTTON_MIDDLE;
    if (event->type != EVENT_DRAG && event->button != EVENT_BUTTON_UNKNOWN)
        pointer->button = event->button;

    const bool aimed = on_grid && !pointer->ignored;
    if (aimed)
        grid_set_cursor(grid, column, row);
    if (event->type != EVENT_RELEASE)
        return false;
    pointer->ignored = false;
    return aimed;
}
