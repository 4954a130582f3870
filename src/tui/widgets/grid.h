/*
 * A window on a grid of cells, with a cursor that is always in view. Drawing and hit-testing use
 * the same geometry, so a click lands on the cell that is shown there.
 */
#ifndef TUI_WIDGETS_GRID_H
#define TUI_WIDGETS_GRID_H

#include "tui/widgets/scroller.h"

struct grid {
    int columns, rows; /* set the counts and the cell size, then call grid_place() */
    int cell_w, cell_h;
    int cursor_x, cursor_y;
    struct rect area; /* of the visible cells */
    struct scroller across, down;
};

/* The size of as many whole cells as fit in `room`, and at least one. */
struct rect grid_extent(const struct grid *grid, struct rect room);

/* Shows the grid in `area`. Scroll bars, where needed, lie just outside, right and below. */
void grid_place(struct grid *grid, struct rect area);

struct rect grid_cell(const struct grid *grid, int column, int row);

/* The cell at a screen position; false if there is none. */
bool grid_hit(const struct grid *grid, int x, int y, int *column, int *row);

/* The cursor stops at the edges. */
void grid_set_cursor(struct grid *grid, int column, int row);

/* Scrolls a grid that has been placed until the cell shows. The cursor stays in view. */
void grid_reveal(struct grid *grid, int column, int row);

/* Handles the wheel and the scroll bars; false for any other event. */
bool grid_scroll(struct grid *grid, const struct event *event);
void grid_draw_bars(const struct grid *grid, const struct canvas *canvas);

#endif
