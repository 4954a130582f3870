#include "ui/mines/board/minefield.h"

#include "base/language.h"
#include "base/text.h"
#include "ui/mines/board/counters.h"
#include "ui/mines/board/counters_sprite.h"
#include "ui/mines/board/segments.h"
#include "ui/mines/board/tile_sprite.h"
#include "ui/mines/board/tile_text.h"

enum {
    SIDE = 2,        /* the width of the plain screen's frame */
    SIGN_MARGIN = 4, /* on each side of the words on a hidden board */
};

struct minefield_scene minefield_scene_of(const struct mines_session *session, int64_t now)
{
    struct minefield_scene scene = {
        .game = &session->game,
        .pressed_cell = MINES_NO_CELL,
        .flash_cell = MINES_NO_CELL,
        .seconds = mines_session_clock(session, now),
        .hidden = session->paused ? _("Paused") : NULL,
        .hit_cell = MINES_NO_CELL,
    };

    for (int seat = 0; seat < PLAYER_TINTS; seat++)
        scene.players[seat].cursor = MINES_NO_CELL;
    minefield_scene_mark(&scene, mines_session_start_cell(session), TILE_SAFE);
    return scene;
}

void minefield_scene_mark(struct minefield_scene *scene, int cell, enum tile_mark mark)
{
    if (cell != MINES_NO_CELL && scene->mark_count < MINEFIELD_MARKS_MAX)
        scene->marks[scene->mark_count++] = (struct minefield_mark){ cell, mark };
}

/* A line along each side of `rect`, just outside it, as if it were sunk into the desk. */
static void draw_sunken_frame(const struct canvas *canvas, struct rect rect)
{
    const struct mines_palette *palette = mines_palette(canvas->display.theme);
    const struct colour desk = canvas_ink(canvas, ROLE_DESK).bg;
    const struct ink shade = { palette->tints[TINT_COVERED].edge, desk, 0, 0 };
    const struct ink lit = { palette->light, desk, 0, 0 };

    canvas_fill(canvas, rect_row(rect, -1), shade, "▁");
    canvas_fill(canvas, (struct rect){ rect.x - 1, rect.y, 1, rect.h }, shade, "▐");
    canvas_fill(canvas, (struct rect){ rect.x + rect.w, rect.y, 1, rect.h }, lit, "▌");
    canvas_fill(canvas, rect_row(rect, rect.h), lit, "▔");
}

/* Draws the ground under the cells, and a frame where the look has one. */
static void draw_ground(const struct mines_layout *layout, const struct canvas *canvas)
{
    const struct display *display = &canvas->display;
    const struct mines_palette *palette = mines_palette(display->theme);

    if (layout->plain && !display->colours) {
        const int edge = layout->inside.h + 2 <= layout->room.h;
        const struct canvas clipped =
            canvas_within(canvas, rect_inset(layout->inside, -SIDE, -edge));

        canvas_border(&clipped, rect_inset(layout->inside, -SIDE, -1),
                      canvas_ink(canvas, ROLE_DESK));
    } else if (palette->bevelled && display->unicode && display->colours) {
        const bool below = layout->counters.y < layout->cells.y;
        const int edge = layout->counters.y + (below ? layout->counters.h : 0);
        struct rect side = layout->room;

        /* The frame keeps to the board's side of the counters. */
        side.h = below ? side.y + side.h - edge : edge - side.y;
        side.y = below ? edge : side.y;

        const struct canvas clipped = canvas_within(canvas, side);

        draw_sunken_frame(&clipped, layout->cells);
    }
    canvas_fill(canvas, layout->cells, (struct ink){ palette->numbers[0], palette->ground, 0, 0 },
                " ");
}

bool minefield_on_frontier(const struct mines_game *game, int cell)
{
    int around[MINES_NEIGHBOURS_MAX];

    for (int i = mines_neighbours(game->size, cell, around); i-- > 0;) {
        if (mines_game_is_open(game, around[i]))
            return true;
    }
    return false;
}

/* The viewer's own cursor is on top, and has no letter unless another is under it. */
static void add_players(const struct minefield_scene *scene, int cell, bool lettered,
                        struct tile *tile)
{
    tile->opened_by = scene->opened_by ? scene->opened_by[cell] : 0;
    if (tile->opened_by && lettered)
        tile->letter = scene->players[tile->opened_by - 1].letter;
    for (int seat = 0; seat < PLAYER_TINTS; seat++) {
        if (scene->players[seat].cursor == cell) {
            tile->pointed_by = seat + 1;
            tile->letter = scene->players[seat].letter;
        }
    }
    if (tile->cursor)
        tile->pointed_by = scene->own_player;
}

static struct tile tile_at(const struct minefield_scene *scene, const struct grid *grid, int column,
                           int row)
{
    const struct mines_game *game = scene->earlier ? scene->earlier : scene->game;
    const int cell = mines_cell_at(game->size, column, row);
    struct tile tile = {
        .look = cell == scene->hit_cell ? LOOK_EXPLODED : mines_game_look(game, cell),
        .cursor = !scene->no_cursor && column == grid->cursor_x && row == grid->cursor_y,
        .won = game->state == MINES_WON,
        .wave = scene->flourish && !scene->earlier ? flourish_at(scene->flourish, game, cell)
                                                   : WAVE_NONE,
        .pressed = cell == scene->pressed_cell ||
                   (scene->gesture && mines_gesture_presses(scene->gesture, game, cell)),
        .flashing = scene->flash_cell != MINES_NO_CELL && mines_game_can_open(game, cell) &&
                    mines_cell_near(game->size, scene->flash_cell, cell),
        .mark = scene->told && scene->told[cell] ? TILE_MINE : TILE_UNMARKED,
        .odds = scene->odds && minefield_on_frontier(game, cell) ? scene->odds[cell] : TILE_NO_ODDS,
        .odd = (column + row) % 2,
    };

    for (int i = 0; i < scene->mark_count; i++) {
        if (scene->marks[i].cell == cell)
            tile.mark = scene->marks[i].mark;
    }
    return tile;
}

static void draw_cells(const struct minefield_scene *scene, const struct grid *grid,
                       const struct canvas *canvas)
{
    const bool lettered =
        canvas->display.colours < 256 || canvas->display.theme == THEME_COLOUR_BLIND;

    for (int row = grid->down.first; row < grid->down.first + grid->down.visible; row++) {
        for (int column = grid->across.first; column < grid->across.first + grid->across.visible;
             column++) {
            const struct rect rect = grid_cell(grid, column, row);
            struct tile tile = tile_at(scene, grid, column, row);

            add_players(scene, row * grid->columns + column, lettered, &tile);
            tile_text_draw(canvas, rect, tile);
            tile_sprite_draw(canvas, rect, tile);
        }
    }
    tile_sprite_preload(canvas, grid_cell(grid, 0, 0));
    grid_draw_bars(grid, canvas);
}

/* A large digit in the counters' colours, in the middle of `area`. */
static void draw_countdown(const struct canvas *canvas, struct rect area, int seconds)
{
    const struct mines_palette *palette = mines_palette(canvas->display.theme);
    const struct ink ink = { palette->lamp, palette->behind_lamp, 0, 0 };
    const struct rect digit = rect_centred(area, SEGMENTS_WIDTH, SEGMENTS_HEIGHT);

    canvas_fill(canvas, area, ink, " ");
    segments_draw(canvas, digit.x, digit.y, ink, (char)('0' + seconds));
    counters_sprite_digit(canvas, digit, (char)('0' + seconds));
}

static void draw_hidden(struct rect area, const struct minefield_scene *scene,
                        const struct canvas *canvas)
{
    const struct mines_palette *palette = mines_palette(canvas->display.theme);
    const int digit_rows = scene->countdown && canvas->display.unicode ? SEGMENTS_HEIGHT : 0;
    const struct rect sign =
        rect_centred(area, text_width(scene->hidden) + 2 * SIGN_MARGIN, 3 + digit_rows);

    canvas_fill(canvas, area, (struct ink){ palette->numbers[0], palette->ground, 0, 0 },
                canvas_glyph(canvas, "░", " "));
    canvas_panel(canvas, sign, NULL);
    canvas_line(canvas, rect_row(sign, 1), ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_ACCENT),
                scene->hidden);
    if (digit_rows)
        draw_countdown(
            canvas,
            (struct rect){ sign.x + SIGN_MARGIN, sign.y + 2, sign.w - 2 * SIGN_MARGIN, digit_rows },
            scene->countdown);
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

void minefield_draw(const struct mines_layout *layout, const struct grid *grid,
                    const struct minefield_scene *scene, const struct canvas *canvas)
{
    const struct readings readings = { mines_game_mines_left(scene->game), face_of(scene),
                                       scene->seconds, scene->frozen };

    draw_ground(layout, canvas);
    if (!rect_empty(layout->counters))
        counters_draw(canvas, layout->counters, readings);
    if (scene->hidden)
        draw_hidden(grid->area, scene, canvas);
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
