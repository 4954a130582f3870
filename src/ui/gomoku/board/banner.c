#include "ui/gomoku/board/banner.h"

#include "ui/gomoku/board/goban.h"

enum { BANNER_ROWS = 5, BANNER_POINTS = 25, BANNER_CELL_ROWS_MAX = 3 };

/* clang-format off */
static const char banner[BANNER_ROWS][BANNER_POINTS + 1] = {
    "XXX.OOO.X...X.OOO.X.X.O.O",
    "X...O.O.XX.XX.O.O.X.X.O.O",
    "X.X.O.O.X.X.X.O.O.XX..O.O",
    "X.X.O.O.X...X.O.O.X.X.O.O",
    "XXX.OOO.X...X.OOO.X.X.OOO",
};
/* clang-format on */

int banner_size(struct grid *grid, const struct screen *screen, struct rect room)
{
    for (int rows = BANNER_CELL_ROWS_MAX; rows > 0; rows--) {
        const int gap = rows == 1 ? 1 : 3;

        goban_size_cells(grid, screen, rows);
        if (rows == 1)
            grid->cell_w = 2; /* stones three columns wide are too thin to read as letters */
        grid->columns = BANNER_POINTS + (room.w >= (BANNER_POINTS + 2) * grid->cell_w ? 2 : 0);
        grid->rows = BANNER_ROWS + (rows > 1 || room.h >= BANNER_ROWS + 2 + gap ? 2 : 0);
        if (grid->columns * grid->cell_w <= room.w && grid->rows * rows + gap <= room.h)
            return grid->rows * rows + gap;
    }
    grid->rows = 0;
    return 0;
}

static struct crossing banner_crossing(const void *owner, struct gomoku_point point)
{
    const struct grid *grid = owner;
    const int x = point.x - (grid->columns - BANNER_POINTS) / 2;
    const int y = point.y - (grid->rows - BANNER_ROWS) / 2;

    if (!rect_contains((struct rect){ 0, 0, BANNER_POINTS, BANNER_ROWS }, x, y) ||
        banner[y][x] == '.')
        return (struct crossing){ 0 };
    return (struct crossing){ .stone = (uint8_t)(banner[y][x] == 'X' ? STONE_BLACK : STONE_WHITE) };
}

void banner_draw(const struct grid *grid, const struct canvas *canvas)
{
    if (grid->rows > 0)
        goban_draw_points(grid, canvas, banner_crossing, grid);
}
