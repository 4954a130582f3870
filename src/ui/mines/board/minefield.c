#include "ui/mines/board/minefield.h"

#include "base/text.h"
#include "ui/mines/board/counters.h"
#include "ui/mines/board/palette.h"

enum {
    SIDE = 2,        /* the frame's width beside the cells */
    SIGN_MARGIN = 4, /* on each side of the word Paused */
};

struct minefield_scene minefield_scene_of(const struct mines_session *session, int64_t now)
{
    struct minefield_scene scene = {
        .game = &session->game,
        .pressed_cell = MINES_NO_CELL,
        .flash_cell = MINES_NO_CELL,
        .seconds = mines_session_clock(session, now),
        .hidden = session->paused,
    };

    minefield_scene_mark(&scene, mines_session_start_cell(session), TILE_SAFE);
    return scene;
}

void minefield_scene_mark(struct minefield_scene *scene, int cell, enum tile_mark mark)
{
    if (cell != MINES_NO_CELL && scene->mark_count < MINEFIELD_MARKS_MAX)
        scene->marks[scene->mark_count++] = (struct minefield_mark){ cell, mark };
}

/* The counters are short on the plain screen, and where the board fits only beside short ones. */
static int counter_rows(const struct screen *screen, struct mines_size size, struct rect room)
{
    const bool plain = !screen->layer.shell->display.unicode &&
                       screen_settings(screen)->cell_size == CELL_SIZE_SMALL;
    const int spare = room.h - size.height * screen->grid.cell_h;
    const bool roomy = spare >= COUNTERS_TALL || (spare < COUNTERS_SHORT && room.h >= 18);

    if (!plain && roomy && room.w >= counters_width(COUNTERS_TALL, size.mines))
        return COUNTERS_TALL;
    return room.h >= 3 ? COUNTERS_SHORT : 0;
}

/* Returns the row below the last that must stay in view. */
static int arrange(struct minefield *board, struct screen *screen, struct mines_size size,
                   struct rect room)
{
    struct grid *grid = &screen->grid;
    const int strip = counter_rows(screen, size, room);
    struct rect space = { 0, 0, room.w, room.h - strip };

    /* Each scroll bar takes a line, which may be what makes the other one needed. */
    space.w -= size.height * grid->cell_h > space.h ? 2 * SIDE : 0;
    const int bar = size.width * grid->cell_w > space.w;
    space.h -= bar;
    space.w = bar ? room.w - 2 * SIDE : space.w;

    struct rect cells = grid_extent(grid, space);
    const int height = strip + cells.h + bar;
    const int edge = height + 2 <= room.h;
    const bool on_top = screen_settings(screen)->counters == COUNTERS_TOP;

    board->inside = rect_centred(room, max_int(cells.w, counters_width(strip, size.mines)), height);
    board->frame = rect_inset(board->inside, -SIDE, -edge);
    board->counters = board->inside;
    board->counters.h = strip;
    board->counters.y += on_top ? 0 : height - strip;
    cells.x = rect_centred(room, cells.w, 0).x;
    cells.y = board->inside.y + (on_top ? strip : 0);
    grid_place(grid, cells);
    return board->inside.y + height;
}

void minefield_layout(struct minefield *board, struct screen *screen, struct mines_size size,
                      struct rect room)
{
    /* The last row that the status can start on, and still show whole. */
    const int lowest = screen->status_top + board->steady;

    screen_size_cells(screen, (struct rect){ .w = room.w - 2 * SIDE, .h = room.h - COUNTERS_TALL });
    if (!rect_equal(room, board->room))
        board->yielded = 0;
    board->room = room;
    board->yielded = max_int(board->yielded, board->reserved);
    room.h -= board->yielded;

    int bottom = arrange(board, screen, size, room);
    while (bottom > lowest && board->yielded < screen->status_rows - 1) {
        board->yielded++;
        room.h--;
        bottom = arrange(board, screen, size, room);
    }
    screen->status_top = clamp_int(bottom, screen->status_top, lowest);
}

static void draw_frame(const struct minefield *board, const struct canvas *canvas)
{
    const struct rect frame = board->frame;
    const struct ink desk = canvas_ink(canvas, ROLE_DESK);
    const struct colour colour = mines_palette(canvas->display.theme)->frame;
    const struct ink body = { desk.fg, colour, 0, 0 };
    const struct ink rim = { colour, desk.bg, 0, 0 };
    const bool edged = frame.h > board->inside.h;

    canvas_fill(canvas, frame, body, " ");
    if (!canvas->display.colours) {
        const struct canvas clipped = canvas_within(canvas, frame);

        canvas_border(&clipped, rect_inset(board->inside, -SIDE, -1), body);
    } else if (edged && canvas->display.unicode) {
        canvas_fill(canvas, rect_row(frame, 0), rim, "▄");
        canvas_fill(canvas, rect_row(frame, frame.h - 1), rim, "▀");
    }
}

static bool touches_a_number(const struct mines_game *game, int cell)
{
    int around[MINES_NEIGHBOURS_MAX];

    for (int i = mines_neighbours(game->size, cell, around); i-- > 0;) {
        if (mines_game_is_open(game, around[i]))
            return true;
    }
    return false;
}

static struct tile tile_at(const struct minefield_scene *scene, const struct grid *grid, int column,
                           int row)
{
    const struct mines_game *game = scene->game;
    const int cell = mines_cell_at(game->size, column, row);
    struct tile tile = {
        .look = mines_game_look(game, cell),
        .cursor = column == grid->cursor_x && row == grid->cursor_y,
        .pressed = cell == scene->pressed_cell ||
                   (scene->gesture && mines_gesture_presses(scene->gesture, game, cell)),
        .flashing = scene->flash_cell != MINES_NO_CELL && mines_game_can_open(game, cell) &&
                    mines_cell_near(game->size, scene->flash_cell, cell),
        .odds = scene->odds ? scene->odds[cell] : TILE_NO_ODDS,
        .odd = (column + row) % 2,
    };

    for (int i = 0; i < scene->mark_count; i++) {
        if (scene->marks[i].cell == cell)
            tile.mark = scene->marks[i].mark;
    }
    tile.remote = tile.odds >= 0 && !touches_a_number(game, cell);
    return tile;
}

static void draw_cells(const struct minefield_scene *scene, const struct grid *grid,
                       const struct canvas *canvas)
{
    for (int row = grid->down.first; row < grid->down.first + grid->down.visible; row++) {
        for (int column = grid->across.first; column < grid->across.first + grid->across.visible;
             column++)
            tile_draw(canvas, grid_cell(grid, column, row), tile_at(scene, grid, column, row));
    }
    grid_draw_bars(grid, canvas);
}

static void draw_paused(struct rect area, const struct canvas *canvas)
{
    const struct mines_palette *palette = mines_palette(canvas->display.theme);
    const char *const label = "Paused";
    const struct rect sign = rect_centred(area, text_width(label) + 2 * SIGN_MARGIN, 3);

    canvas_fill(canvas, area, (struct ink){ palette->covered.shade, palette->covered.face, 0, 0 },
                canvas_glyph(canvas, "░", " "));
    canvas_panel(canvas, sign, NULL);
    canvas_line(canvas, rect_row(sign, 1), ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_ACCENT),
                label);
}

static enum face face_of(const struct minefield_scene *scene)
{
    if (scene->face_pressed)
        return FACE_PRESSED;
    if (mines_game_over(scene->game))
        return scene->game->state == MINES_WON ? FACE_WON : FACE_DEAD;
    return scene->gesture && mines_gesture_holding(scene->gesture, scene->game) ? FACE_ANXIOUS
                                                                                : FACE_NORMAL;
}

void minefield_draw(const struct minefield *board, const struct grid *grid,
                    const struct minefield_scene *scene, const struct canvas *canvas)
{
    const struct readings readings = { mines_game_mines_left(scene->game), face_of(scene),
                                       scene->seconds };

    draw_frame(board, canvas);
    if (!rect_empty(board->counters))
        counters_draw(canvas, board->counters, readings);
    if (scene->hidden)
        draw_paused(grid->area, canvas);
    else
        draw_cells(scene, grid, canvas);
}

int minefield_cursor(const struct grid *grid)
{
    return grid->cursor_y * grid->columns + grid->cursor_x;
}

void minefield_set_cursor(struct grid *grid, int cell)
{
    grid_set_cursor(grid, cell % grid->columns, cell / grid->columns);
}

int minefield_hit(const struct grid *grid, const struct event *event)
{
    int column = 0;
    int row = 0;

    return grid_hit(grid, event->x, event->y, &column, &row) ? row * grid->columns + column
                                                             : MINES_NO_CELL;
}

bool minefield_point(struct grid *grid, struct mines_gesture *gesture,
                     const struct mines_session *session, const struct event *event,
                     struct mines_move *move)
{
    static const enum mines_pointer_action actions[] = {
        [EVENT_PRESS] = POINTER_PRESS,
        [EVENT_DRAG] = POINTER_DRAG,
        [EVENT_RELEASE] = POINTER_RELEASE,
    };
    static const enum mines_button buttons[] = {
        [EVENT_BUTTON_LEFT] = MINES_BUTTON_LEFT,
        [EVENT_BUTTON_MIDDLE] = MINES_BUTTON_MIDDLE,
        [EVENT_BUTTON_RIGHT] = MINES_BUTTON_RIGHT,
        [EVENT_BUTTON_UNKNOWN] = MINES_BUTTON_UNKNOWN,
    };
    const struct mines_game *game = &session->game;
    const int cell = session->paused ? MINES_NO_CELL : minefield_hit(grid, event);
    const struct mines_pointer pointer = { actions[event->type], buttons[event->button], cell };
    const bool moved = mines_gesture_feed(gesture, game, pointer, move);
    const bool aiming = moved || event->type == EVENT_PRESS || mines_gesture_holding(gesture, game);

    if (cell != MINES_NO_CELL && aiming && !mines_game_over(game))
        minefield_set_cursor(grid, cell);
    return moved;
}
