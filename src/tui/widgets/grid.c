#include "tui/widgets/grid.h"

enum { WHEEL_STEP = 3 };

struct rect grid_extent(const struct grid *grid, struct rect room)
{
    room.w = clamp_int(room.w / grid->cell_w, 1, grid->columns) * grid->cell_w;
    room.h = clamp_int(room.h / grid->cell_h, 1, grid->rows) * grid->cell_h;
    return room;
}

void grid_place(struct grid *grid, struct rect area)
{
    grid->area = area;
    scroller_fit(&grid->across, grid->columns, area.w / grid->cell_w, rect_row(area, area.h), true);
    scroller_fit(&grid->down, grid->rows, area.h / grid->cell_h,
                 (struct rect){ area.x + area.w, area.y, 1, area.h }, false);
    grid_set_cursor(grid, grid->cursor_x, grid->cursor_y);
    scroller_reveal(&grid->across, grid->cursor_x);
    scroller_reveal(&grid->down, grid->cursor_y);
}

struct rect grid_cell(const struct grid *grid, int column, int row)
{
    return (struct rect){ grid->area.x + (column - grid->across.first) * grid->cell_w,
                          grid->area.y + (row - grid->down.first) * grid->cell_h, grid->cell_w,
                          grid->cell_h };
}

bool grid_hit(const struct grid *grid, int x, int y, int *column, int *row)
{
    if (!rect_contains(grid->area, x, y))
        return false;
    *column = grid->across.first + (x - grid->area.x) / grid->cell_w;
    *row = grid->down.first + (y - grid->area.y) / grid->cell_h;
    return true;
}

void grid_set_cursor(struct grid *grid, int column, int row)
{
    grid->cursor_x = clamp_int(column, 0, grid->columns - 1);
    grid->cursor_y = clamp_int(row, 0, grid->rows - 1);
}

static void bring_cursor(struct grid *grid)
{
    grid_set_cursor(grid, scroller_nearest(&grid->across, grid->cursor_x),
                    scroller_nearest(&grid->down, grid->cursor_y));
}

void grid_reveal(struct grid *grid, int column, int row)
{
    scroller_reveal(&grid->across, column);
    scroller_reveal(&grid->down, row);
    bring_cursor(grid);
}

bool grid_scroll(struct grid *grid, const struct event *event)
{
    if (event->type == EVENT_WHEEL) {
        /* A vertical wheel scrolls sideways over the lower bar, or if all the rows fit. */
        const bool sideways =
            rect_empty(grid->down.bar) || rect_contains(grid->across.bar, event->x, event->y);

        scroller_move(&grid->across, WHEEL_STEP * (event->dx + (sideways ? event->dy : 0)));
        scroller_move(&grid->down, sideways ? 0 : WHEEL_STEP * event->dy);
    } else if (!scroller_handle(&grid->across, event) && !scroller_handle(&grid->down, event)) {
        return false;
    }
    bring_cursor(grid);
    return true;
}

void grid_draw_bars(const struct grid *grid, const struct canvas *canvas)
{
    scroller_draw(&grid->across, canvas);
    scroller_draw(&grid->down, canvas);
}
