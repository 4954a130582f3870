#include "ui/gomoku/board/goban.h"

#include <stdio.h>

#include "base/text.h"

enum {
    LABEL_WIDTH = 3,   /* a row's number and a space */
    TOP_ROWS = 2,      /* the headline and the letters */
    HEADLINE_ROWS = 2, /* when it is in the panel */
    CELL_ROWS_MAX = 3,
    GUTTER = 2,
    PANEL_WIDTH_MIN = 17,
    PANEL_WIDTH = 25,
    PANEL_ROWS = 15,     /* beside a board that has fewer */
    PANEL_ROWS_MIN = 12, /* a panel with less room starts above the board */
};

static bool has_sprites(struct display display)
{
    return display.graphics != GRAPHICS_NONE;
}

bool goban_is_plain(const struct screen *screen)
{
    return !screen->layer.shell->display.unicode &&
           screen_settings(screen)->cell_size == CELL_SIZE_SMALL;
}

/* Sprites are square. Text needs a middle column, so that a stone can sit on its lines. */
void goban_size_cells(struct grid *grid, const struct screen *screen, int rows)
{
    grid->cell_h = rows;
    grid->cell_w =
        2 * rows + !(has_sprites(screen->layer.shell->display) || goban_is_plain(screen));
}

/* In text, stones of two rows reach into one more row of wood, below the grid. */
static int apron_rows(const struct grid *grid, struct display display)
{
    return grid->cell_h == 2 && !has_sprites(display);
}

/* The columns that are left beside the whole board, with one to spare at the window's edge. */
static int spare_columns(const struct grid *grid, struct rect room)
{
    return room.w - LABEL_WIDTH - grid->columns * grid->cell_w - 1;
}

static bool has_room_for_panel(const struct goban *goban, const struct screen *screen,
                               struct rect room)
{
    const int least = goban_is_plain(screen) ? PANEL_WIDTH + GUTTER + 1 : PANEL_WIDTH_MIN;

    return screen_settings(screen)->side_panel != SIDE_PANEL_OFF &&
           spare_columns(&screen->grid, room) >= GUTTER + max_int(least, goban->panel_least);
}

static bool is_tight(const struct goban *goban, const struct screen *screen, struct rect room)
{
    const struct grid *grid = &screen->grid;
    const int spare_rows = room.h - grid->rows * grid->cell_h;

    if (spare_rows < 0 || spare_rows >= TOP_ROWS || !has_room_for_panel(goban, screen, room))
        return false;
    /* Only the largest cells have room for a letter, so the smallest need a row for them. */
    return grid->cell_h == CELL_ROWS_MAX ||
           (grid->cell_h == 1 && spare_rows > 0 && !goban_is_plain(screen));
}

static bool fits(const struct goban *goban, const struct screen *screen, struct rect room)
{
    const struct grid *grid = &screen->grid;
    const int rows = grid->rows * grid->cell_h + apron_rows(grid, screen->layer.shell->display);
    const bool needs_panel =
        !goban->panel_optional && screen_settings(screen)->side_panel != SIDE_PANEL_OFF;

    if (needs_panel ? !has_room_for_panel(goban, screen, room) : spare_columns(grid, room) < 0)
        return false;
    return rows + TOP_ROWS <= room.h || is_tight(goban, screen, room);
}

/* The size that the player chose, or the largest that fits. */
static void choose_cells(const struct goban *goban, struct screen *screen, struct rect room)
{
    static const int chosen_rows[] = {
        [CELL_SIZE_AUTO] = 0, [CELL_SIZE_SMALL] = 1, [CELL_SIZE_MEDIUM] = 2, [CELL_SIZE_LARGE] = 3
    };
    const int chosen = chosen_rows[screen_settings(screen)->cell_size];
    struct grid *grid = &screen->grid;

    goban_size_cells(grid, screen, chosen ? chosen : CELL_ROWS_MAX);
    while (!chosen && grid->cell_h > 1 && !fits(goban, screen, room))
        goban_size_cells(grid, screen, grid->cell_h - 1);
    if (grid->cell_h == 1 &&
        !fits(goban, screen, (struct rect){ .w = room.w, .h = grid->rows + TOP_ROWS }))
        grid->cell_w = 2;
}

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

/* The panel starts level with the board, and is as tall as it is where that is tall enough. */
static void place_panel(struct goban *goban, struct rect wood, struct rect room, int gutter,
                        int width)
{
    const int right = wood.x + wood.w + 1;
    struct rect panel = { wood.x + wood.w + gutter, wood.y, width,
                          min_int(max_int(wood.h, PANEL_ROWS), room.h) };

    panel.h = min_int(panel.h, max_int(room.y + room.h - wood.y, PANEL_ROWS_MIN));
    panel.y = rect_showing(panel, panel, room).y;
    goban->headline = rect_row(wood, -TOP_ROWS);
    if (goban->tight) {
        const int end = panel.y + panel.h - goban->letters_on_wood;

        goban->headline = rect_row(panel, goban->letters_on_wood ? 1 : -1);
        panel.y = goban->headline.y + HEADLINE_ROWS;
        panel.h = end - panel.y;
    }
    goban->panel = panel;
    goban->beside = (struct rect){ right, panel.y, room.w - right, room.y + room.h - panel.y };
}

struct grid goban_grid(const struct gomoku_board *board)
{
    const struct gomoku_point centre = gomoku_board_centre(board);

    return (struct grid){ .columns = board->size,
                          .rows = board->size,
                          .cell_w = 1,
                          .cell_h = 1,
                          .cursor_x = centre.x,
                          .cursor_y = centre.y };
}

struct rect goban_least_room(int size)
{
    return (struct rect){ .w = LABEL_WIDTH + 2 * size + 1, .h = TOP_ROWS + size };
}

void goban_layout(struct goban *goban, const struct goban_scene *scene, struct screen *screen,
                  struct rect room)
{
    struct grid *grid = &screen->grid;

    choose_cells(goban, screen, room);
    goban->tight = is_tight(goban, screen, room);
    goban->letters_on_wood = goban->tight && grid->cell_h == CELL_ROWS_MAX;

    const int spare = has_room_for_panel(goban, screen, room) ? spare_columns(grid, room) : 0;
    const int widest = max_int(goban->panel_most, PANEL_WIDTH + 4 * (grid->cell_h - 1));
    const int panel = clamp_int(spare - GUTTER, 0, widest);
    const int gutter = min_int(spare - panel, GUTTER + grid->cell_h);
    const int top = TOP_ROWS - goban->tight - goban->letters_on_wood;
    struct rect space = { 0, 0, room.w - LABEL_WIDTH - 1, room.h - top };
    const int foot = grid->columns * grid->cell_w > space.w ||
                     apron_rows(grid, screen->layer.shell->display) ||
                     (goban_is_plain(screen) && grid->rows < space.h);

    space.h -= foot;

    const struct rect points = grid_extent(grid, space);
    struct rect whole =
        rect_centred(room, LABEL_WIDTH + points.w + gutter + panel + 1, top + points.h + foot);

    if (goban->at_top && panel)
        whole.y = room.y;

    struct rect wood = rect_moved(points, whole.x + LABEL_WIDTH, whole.y + top);

    grid_place(grid, wood);
    wood.h += foot;
    place_panel(goban, wood, room, gutter, panel);
    follow_moves(goban, scene, grid);
    screen->status_top = max_int(whole.y + whole.h, panel ? goban->panel.y + goban->panel.h : 0);
}

/* What goban_draw() makes its points from. */
struct view {
    const struct goban *goban;
    const struct goban_scene *scene;
    const struct grid *grid;
};

static void add_notes(struct crossing *crossing, const struct goban_notes *notes,
                      struct gomoku_point point)
{
    const unsigned number = notes->numbers[point.y][point.x];

    if (crossing->stone) {
        if (number)
            snprintf(crossing->move, sizeof crossing->move, "%u", number % 1000);
        return;
    }
    if (crossing->tint != TINT_ADVICE && !crossing->forbidden)
        crossing->ghost = notes->branches[point.y][point.x];
    for (int i = 0; i < notes->candidate_count; i++) {
        if (gomoku_same_point(notes->candidates[i].point, point)) {
            crossing->tint = TINT_ADVICE;
            crossing->ghost = STONE_NONE;
            crossing->ranked = true;
            crossing->number = (uint8_t)(i + 1);
            crossing->chance = (uint8_t)notes->candidates[i].percent;
        }
    }
}

static struct crossing crossing_in_view(const void *owner, struct gomoku_point point)
{
    const struct view *view = owner;
    const struct goban_scene *scene = view->scene;
    const struct gomoku_game *game = scene->game;
    struct crossing crossing = {
        .stone = (uint8_t)gomoku_board_at(&game->board, point),
        .star = gomoku_board_is_star(&game->board, point),
        .cursor =
            scene->cursor && point.x == view->grid->cursor_x && point.y == view->grid->cursor_y,
        .last = scene->last && gomoku_same_point(*scene->last, point),
        .forbidden = game->result == RESULT_NONE &&
                     gomoku_ruling_forbids(gomoku_judge(&game->board, STONE_BLACK, point)),
        .letter = (char)(view->goban->letters_on_wood && point.y == 0 ? 'a' + point.x : 0),
    };

    crossing.forbidden |= scene->moves > 0 && !crossing.stone && game->result == RESULT_NONE &&
                          !gomoku_opening_allows(scene->opening, &game->board, scene->moves, point);
    crossing.tint =
        (uint8_t)(gomoku_win_contains(&game->win, point) ? TINT_FIVE
                                                         : ripple_tint(&scene->flourish, point));
    for (int i = 0; i < scene->line_length && !crossing.stone; i++) {
        if (gomoku_same_point(scene->line[i], point)) {
            crossing.tint = TINT_ADVICE;
            crossing.number = (uint8_t)(scene->line_first ? i + 1 : 0);
            crossing.ghost = (uint8_t)(scene->line_first && i % 2 ? stone_other(scene->line_first)
                                                                  : scene->line_first);
        }
    }
    if (scene->notes)
        add_notes(&crossing, scene->notes, point);
    return crossing;
}

void goban_draw_points(const struct grid *grid, const struct canvas *canvas,
                       struct crossing (*crossing_at)(const void *owner, struct gomoku_point point),
                       const void *owner)
{
    const int end = grid->down.first + grid->down.visible;
    const struct canvas apron = canvas_within(canvas, rect_row(grid->area, grid->area.h));

    for (int x = grid->across.first; x < grid->across.first + grid->across.visible; x++) {
        struct crossing above = { 0 };

        for (int y = grid->down.first; y < end; y++) {
            struct crossing crossing = crossing_at(owner, (struct gomoku_point){ x, y });

            crossing.left = x > 0;
            crossing.right = x < grid->columns - 1;
            crossing.up = y > 0;
            crossing.down = y < grid->rows - 1;
            crossing_draw_text(canvas, grid_cell(grid, x, y), crossing, above);
            crossing_draw_sprite(canvas, grid_cell(grid, x, y), crossing);
            above = crossing;
        }
        if (apron_rows(grid, canvas->display))
            crossing_draw_text(&apron, grid_cell(grid, x, end),
                               (struct crossing){ .up = above.down }, above);
    }
}

static void draw_labels(const struct goban *goban, const struct grid *grid,
                        const struct canvas *canvas)
{
    const struct ink ink = canvas_ink(canvas, ROLE_DESK_QUIET);
    char text[16];

    for (int y = grid->down.first; y < grid->down.first + grid->down.visible; y++) {
        const struct rect cell = grid_cell(grid, 0, y);
        const struct rect place = { grid->area.x - LABEL_WIDTH, cell.y, LABEL_WIDTH, cell.h };

        snprintf(text, sizeof text, "%2d", grid->rows - y);
        canvas_text(canvas, place.x, crossing_centre(cell).y, ink, text);
        crossing_draw_sprite_label(canvas, place, text);
    }
    for (int x = grid->across.first;
         x < grid->across.first + grid->across.visible && !goban->letters_on_wood; x++) {
        const struct rect place = rect_row(grid_cell(grid, x, grid->down.first), -1);

        snprintf(text, sizeof text, "%c", 'a' + x);
        canvas_text(canvas, crossing_centre(place).x, place.y, ink, text);
        crossing_draw_sprite_label(canvas, place, text);
    }
}

/* A long headline overhangs the board, or takes a second row of the panel. */
static void draw_headline(const struct goban *goban, const char *text, const struct canvas *canvas)
{
    const struct ink ink = canvas_ink(canvas, ROLE_DESK_STRONG);
    struct rect rect = goban->headline;
    const int overhang = max_int(0, text_width(text) - rect.w);

    if (goban->tight) {
        rect.h = HEADLINE_ROWS;
        canvas_paragraph(canvas, rect, ALIGN_LEFT, ink, text);
        return;
    }
    rect.x = max_int(0, rect.x - overhang / 2);
    rect.w += overhang;
    canvas_line(canvas, rect, ALIGN_CENTRE, ink, text);
}

void goban_draw(const struct goban *goban, const struct goban_scene *scene, const char *headline,
                const struct grid *grid, const struct canvas *canvas)
{
    draw_headline(goban, headline, canvas);
    draw_labels(goban, grid, canvas);
    goban_draw_points(grid, canvas, crossing_in_view, &(struct view){ goban, scene, grid });
    grid_draw_bars(grid, canvas);
}

void goban_draw_legend(const struct canvas *canvas, int x, int y, enum stone stone)
{
    crossing_draw_text_legend(canvas, x, y, stone);
    crossing_draw_sprite_legend(canvas, (struct rect){ x, y, GOBAN_LEGEND_WIDTH, 1 }, stone);
}
