#include "ui/mines/board/picture.h"

#include <inttypes.h>

#include "mines/metrics.h"
#include "tui/input/key.h"
#include "ui/mines/board/counters.h"
#include "ui/mines/board/palette.h"
#include "ui/mines/board/tile.h"
#include "ui/mines/dialogs/statistics.h"
#include "ui/mines/play_screen.h"

enum { MODE_BUTTON_WIDTH = 18, SHORT_MODE_BUTTON_WIDTH = 6, MENU_TITLES_WIDTH = 27 };

static struct rect mode_button(const struct screen *screen)
{
    const int room = screen->layer.rect.w - MENU_TITLES_WIDTH - 1;
    const int width = room >= MODE_BUTTON_WIDTH ? MODE_BUTTON_WIDTH : SHORT_MODE_BUTTON_WIDTH;

    return (struct rect){ MENU_TITLES_WIDTH + room - width, 0, room < width ? 0 : width, 1 };
}

void picture_layout(struct screen *screen, struct rect room)
{
    struct mines_screen *self = (struct mines_screen *)screen;

    /* At the end the hints say how to go on, so tall counters make room for the figures instead. */
    self->view.steady = self->session.step_count > 0 && !(mines_game_over(&self->session.game) &&
                                                          self->view.counters.h == COUNTERS_TALL);
    mines_view_layout(&self->view, screen, self->session.game.size, room);
    screen_add_hotspot(screen, counters_face(self->view.counters), ACTION_NEW);
    screen_add_hotspot(screen, mode_button(screen), ACTION_FLAG_MODE);
    if (self->session.paused)
        screen_add_hotspot(screen, screen->grid.area, ACTION_PAUSE);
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

static struct tile tile_at(const struct mines_screen *self, int column, int row)
{
    const struct mines_game *game = &self->session.game;
    const struct grid *grid = &self->screen.grid;
    const int cell = mines_cell_at(game->size, column, row);

    struct tile tile = {
        .look = mines_game_look(game, cell),
        .cursor = column == grid->cursor_x && row == grid->cursor_y,
        .pressed = mines_gesture_presses(&self->gesture, game, cell),
        .flashing = self->flash_until > self->screen.app->shell.now &&
                    mines_game_can_open(game, cell) &&
                    mines_cell_near(game->size, self->flash_cell, cell),
        .mark = cell == mines_session_start_cell(&self->session) ? TILE_SAFE : TILE_UNMARKED,
        .odds = TILE_NO_ODDS,
        .odd = (column + row) % 2,
    };

    tile.pressed |= self->dealer.queued > 0 && cell == self->dealer.queue[0].cell;
    mines_coach_adorn(&self->coach, cell, &tile);
    tile.remote = tile.odds >= 0 && !touches_a_number(game, cell);
    return tile;
}

static void draw_field(const struct mines_screen *self, const struct canvas *canvas)
{
    const struct grid *grid = &self->screen.grid;

    for (int row = grid->down.first; row < grid->down.first + grid->down.visible; row++) {
        for (int column = grid->across.first; column < grid->across.first + grid->across.visible;
             column++)
            tile_draw(canvas, grid_cell(grid, column, row), tile_at(self, column, row));
    }
    grid_draw_bars(grid, canvas);
}

static void draw_curtain(const struct mines_screen *self, const struct canvas *canvas)
{
    const struct mines_palette *palette = mines_palette(canvas->display.theme);
    const struct rect area = self->screen.grid.area;
    const struct rect sign = rect_centred(area, 14, 3);

    canvas_fill(canvas, area, (struct ink){ palette->covered.shade, palette->covered.face, 0, 0 },
                canvas_glyph(canvas, "░", " "));
    canvas_panel(canvas, sign, NULL);
    canvas_line(canvas, rect_row(sign, 1), ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_ACCENT),
                "Paused");
}

static enum face face_of(const struct mines_screen *self)
{
    const struct mines_game *game = &self->session.game;

    if (screen_holding(&self->screen, ACTION_NEW))
        return FACE_PRESSED;
    if (mines_game_over(game))
        return game->state == MINES_WON ? FACE_WON : FACE_DEAD;
    return mines_gesture_holding(&self->gesture, game) ? FACE_ANXIOUS : FACE_NORMAL;
}

void picture_draw_game(const struct mines_screen *self, const struct canvas *canvas)
{
    const struct readings readings = {
        .mines_left = mines_game_mines_left(&self->session.game),
        .face = face_of(self),
        .seconds = mines_session_clock(&self->session, self->screen.app->shell.now),
    };

    mines_view_draw_case(&self->view, canvas);
    if (!rect_empty(self->view.counters))
        counters_draw(canvas, self->view.counters, readings);
    if (self->session.paused)
        draw_curtain(self, canvas);
    else
        draw_field(self, canvas);
}

void picture_draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct mines_screen *self = (const struct mines_screen *)screen;
    const bool flag_mode = self->gesture.flag_mode;
    const struct rect button = mode_button(screen);
    const char *label = flag_mode ? "Flag mode: on " : "Flag mode: off";

    picture_draw_game(self, canvas);
    if (!rect_empty(button))
        canvas_button(canvas, button, flag_mode ? ROLE_SELECTED : ROLE_BUTTON,
                      button.w == MODE_BUTTON_WIDTH ? label : "Flag");
}

static void write_board(const struct mines_screen *self, struct buffer *text)
{
    const struct mines_session *session = &self->session;
    const struct mines_size size = session->game.size;

    if (self->dealer.job.busy)
        buffer_add_text(text, "Looking for a board that needs no guess");
    else if (mines_session_start_cell(session) != MINES_NO_CELL)
        buffer_add_text(text, "Start at the marked cell");
    else
        buffer_printf(text, "%s%s%s%dx%d, %d mine%s", level_title(mines_level_of(size)),
                      session->no_guess ? ", no-guess" : "", screen_separator(&self->screen),
                      size.width, size.height, size.mines, size.mines == 1 ? "" : "s");
}

static void write_state(const struct mines_screen *self, struct buffer *text)
{
    const struct mines_session *session = &self->session;
    const enum mines_unranked unranked = mines_session_unranked(session);
    const int64_t ms = mines_session_time(session, self->screen.app->shell.now);

    if (session->game.state == MINES_WON)
        buffer_printf(text, "You win! %" PRId64 ".%03d seconds", ms / 1000, (int)(ms % 1000));
    else
        write_board(self, text);
    if (unranked != UNRANKED_NONE)
        buffer_printf(text, "%sUnranked: %s", screen_separator(&self->screen),
                      mines_unranked_phrase(unranked));
}

static void write_ending(const struct mines_screen *self, struct buffer *text)
{
    const struct mines_metrics metrics = mines_metrics_of(&self->session, 0);

    if (self->session.game.state == MINES_WON) {
        write_state(self, text);
    } else {
        buffer_printf(text, "Game over%s", self->coach.verdict_known ? ". " : "");
        mines_coach_write(&self->coach, &self->session.game, mines_screen_cursor(self), text);
    }
    buffer_printf(text, "\n%s", mines_metrics_line(&metrics).text);
}

static void write_pause(const struct screen *screen, struct buffer *text)
{
    const struct settings *settings = screen->app->settings;

    if (keymap_first_key(&settings->keymap, ACTION_PAUSE) == K_NONE)
        buffer_add_text(text, "Paused. Choose Game > Pause");
    else
        buffer_printf(text, "Paused. Press %s", screen_key(screen, ACTION_PAUSE).text);
    buffer_printf(text, "%s to go on.", settings->mouse ? " or click the field" : "");
}

/* In play, what the coach or a notice has to say takes the place of the usual line. */
void picture_write_status(const struct screen *screen, struct buffer *text)
{
    const struct mines_screen *self = (const struct mines_screen *)screen;
    const struct mines_game *game = &self->session.game;

    if (self->session.paused) {
        write_pause(screen, text);
        return;
    }
    if (mines_game_over(game)) {
        write_ending(self, text);
        return;
    }
    mines_coach_write(&self->coach, game, mines_screen_cursor(self), text);
    if (text->length == 0 && !screen->notice.text[0])
        write_state(self, text);
}
