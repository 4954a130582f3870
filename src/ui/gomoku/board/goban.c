#include "ui/gomoku/board/goban.h"

#include "ui/gomoku/board/crossing.h"
#include "ui/gomoku/board/palette.h"
#include "ui/gomoku/board/sidebar.h"

enum { LEFT_MARGIN = 4, RIGHT_MARGIN = 1, TOP_ROWS = 2, GUTTER = 2 };

/* A board that is larger than its window scrolls to each new move, and to a winning row. */
static void follow_moves(struct goban *goban, const struct goban_scene *scene, struct grid *grid)
{
    const struct gomoku_win *win = &scene->game->win;

    if (scene->moves != goban->followed && scene->last) {
        for (int i = 0; i < win->count; i++)
            grid_reveal(grid, win->points[i].x, win->points[i].y);
        grid_reveal(grid, scene->last->x, scene->last->y);
    }
    goban->followed = scene->moves;
}

static struct rect round_five(const struct gomoku_win *win, const struct grid *grid)
{
    struct rect bounds = grid->area;

    for (int i = 0; i < win->count; i++) {
        const struct rect cell = grid_cell(grid, win->points[i].x, win->points[i].y);

        bounds = i == 0 ? cell : rect_union(bounds, cell);
    }
    return bounds;
}

void goban_layout(struct goban *goban, const struct goban_scene *scene, struct screen *screen,
                  struct rect room)
{
    struct grid *grid = &screen->grid;
    const int panel = GUTTER + sidebar_width();
    const int margins = LEFT_MARGIN + RIGHT_MARGIN;
    const int beside = room.w >= grid->columns * 2 + margins + panel ? panel : 0;
    struct rect space = { 0, 0, room.w - margins - beside, room.h - TOP_ROWS };

    screen_size_cells(screen, space);

    const int bar = grid->columns * grid->cell_w > space.w;
    space.h -= bar;

    const struct rect points = grid_extent(grid, space);
    const int foot = bar || (grid->cell_h == 1 && points.h < space.h);
    const struct rect whole =
        rect_centred(room, points.w + margins + beside, points.h + TOP_ROWS + foot);

    goban->wood = (struct rect){ whole.x, whole.y + 1, points.w + margins, whole.h - 1 };
    grid_place(grid, rect_moved(points, whole.x + LEFT_MARGIN, whole.y + TOP_ROWS));
    goban->panel = (struct rect){ whole.x + goban->wood.w + GUTTER, goban->wood.y, beside - GUTTER,
                                  min_int(room.h, SIDEBAR_ROWS) };
    goban->panel = rect_showing(goban->panel, goban->panel, room);
    follow_moves(goban, scene, grid);
    goban->five = round_five(&scene->game->win, grid);
    screen->status_top = clamp_int(whole.y + whole.h, screen->status_top, room.y + room.h);
}

static struct crossing crossing_at(const struct goban_scene *scene, const struct grid *grid,
                                   struct gomoku_point point)
{
    const struct gomoku_game *game = scene->game;
    const int edge = game->board.size - 1;
    struct crossing crossing = {
        .stone = gomoku_board_at(&game->board, point),
        .left = point.x > 0,
        .right = point.x != edge,
        .up = point.y > 0,
        .down = point.y != edge,
        .star = gomoku_board_is_star(&game->board, point),
        .cursor = scene->cursor && point.x == grid->cursor_x && point.y == grid->cursor_y,
        .forbidden = game->result == RESULT_NONE &&
                     gomoku_ruling_forbids(gomoku_judge(&game->board, STONE_BLACK, point)),
    };

    if (gomoku_win_contains(&game->win, point))
        crossing.mark = CROSSING_FIVE;
    else if (scene->last && gomoku_same_point(*scene->last, point))
        crossing.mark = CROSSING_LAST;
    for (int i = 0; i < scene->line_length && !crossing.stone; i++) {
        if (gomoku_same_point(scene->line[i], point)) {
            crossing.mark = CROSSING_ADVICE;
            crossing.note = (char)(scene->numbered ? '1' + i : '*');
        }
    }
    return crossing;
}

void goban_draw(const struct goban *goban, const struct goban_scene *scene, const char *headline,
                const struct grid *grid, const struct canvas *canvas)
{
    const struct gomoku_palette *palette = gomoku_palette(canvas->display.theme);
    const struct ink label = { palette->label, palette->wood, 0, 0 };

    canvas_line(canvas, rect_row(goban->wood, -1), ALIGN_CENTRE,
                ink_styled(canvas_ink(canvas, ROLE_DESK), STYLE_BOLD), headline);
    canvas_fill(canvas, goban->wood, label, " ");
    for (int y = grid->down.first; y < grid->down.first + grid->down.visible; y++) {
        canvas_printf(canvas, goban->wood.x + 1, grid_cell(grid, 0, y).y + (grid->cell_h - 1) / 2,
                      label, "%2d", grid->rows - y);
        for (int x = grid->across.first; x < grid->across.first + grid->across.visible; x++) {
            const struct rect cell = grid_cell(grid, x, y);

            if (y == grid->down.first)
                canvas_printf(canvas, cell.x + (cell.w - 1) / 2, goban->wood.y, label, "%c",
                              'a' + x);
            crossing_draw(canvas, cell, crossing_at(scene, grid, (struct gomoku_point){ x, y }));
        }
    }
    grid_draw_bars(grid, canvas);
}
