#include "ui/gomoku/menu_screen.h"

#include <stdio.h>

#include "ui/gomoku/board/crossing.h"
#include "ui/gomoku/match.h"
#include "ui/gomoku/words.h"

enum {
    ENTRY_WIDTH = 56,
    ENTRY_ROWS = 3,
    DIAL_WIDTH = 18,
    ARROW_WIDTH = 3,
    BANNER_ROWS = 5,
    BANNER_POINTS = 27
};

static const char *const summaries[GOMOKU_MODES] = {
    [MODE_TWO_PLAYER] = "Take turns at this terminal.",
    [MODE_COMPUTER] = "Six strengths, from beginner to the full engine.",
    [MODE_HANDICAP] = "The computer starts ahead, by more with each win.",
    [MODE_SETUP] = "Solve graded puzzles, or lay out your own position.",
};

/* A corner of a game, shown above the list. */
static const char banner[BANNER_ROWS][BANNER_POINTS + 1] = {
    "...............X...........", "...O.........OXO......X....", "..XXO.......OXOO.....OOX...",
    "...OX......XXOX.......XO...", "...........X.O.............",
};

void gomoku_menu_layout(struct gomoku_screen *self, struct rect room)
{
    struct grid *grid = &self->screen.grid;
    const int list_rows = GOMOKU_MODES * ENTRY_ROWS;
    const int banner_rows = room.h >= list_rows + BANNER_ROWS + 4 ? BANNER_ROWS + 1 : 0;

    grid->cell_w = clamp_int(room.w - 6, 1, ENTRY_WIDTH);
    grid->cell_h = room.h >= list_rows + 3 ? ENTRY_ROWS : 1;

    const struct rect list = grid_extent(grid, rect_inset(room, 0, 1));
    self->panel = rect_centred(room, list.w + 6, list.h + banner_rows + 2 + (grid->cell_h > 1));
    self->wood = (struct rect){ self->panel.x + 3, self->panel.y + 2, list.w, banner_rows - 1 };
    grid_place(grid, (struct rect){ self->wood.x, self->panel.y + self->panel.h - 1 - list.h,
                                    list.w, list.h });
}

static bool has_dial(const struct gomoku_screen *self, enum gomoku_mode mode)
{
    return mode == MODE_COMPUTER ||
           (mode == MODE_HANDICAP && gomoku_records_ladder_complete(&self->records));
}

static struct rect dial_rect(const struct gomoku_screen *self, enum gomoku_mode mode)
{
    const struct rect entry = grid_cell(&self->screen.grid, 0, (int)mode);

    return (struct rect){ entry.x + entry.w - DIAL_WIDTH, entry.y,
                          entry.w < 2 * DIAL_WIDTH + 6 ? 0 : DIAL_WIDTH, 1 };
}

static void draw_dial(const struct gomoku_screen *self, const struct canvas *canvas, struct ink ink,
                      enum gomoku_mode mode)
{
    const struct rect rect = dial_rect(self, mode);
    char text[32] = "";

    if (mode == MODE_COMPUTER)
        snprintf(text, sizeof text, "Strength %d",
                 settings_gomoku_strength(self->screen.app->settings));
    else if (mode == MODE_HANDICAP)
        snprintf(text, sizeof text, "Rung %d of %d", gomoku_records_rung(&self->records),
                 GOMOKU_HANDICAP_MAX);
    else if (mode == MODE_SETUP)
        snprintf(text, sizeof text, "%s", gomoku_title(gomoku_records_solved(&self->records)).name);
    if (rect_empty(rect))
        return;
    canvas_line(canvas, rect, ALIGN_CENTRE, ink, text);
    if (has_dial(self, mode)) {
        canvas_text(canvas, rect.x + 1, rect.y, ink, canvas_glyph(canvas, "◂", "<"));
        canvas_text(canvas, rect.x + rect.w - 2, rect.y, ink, canvas_glyph(canvas, "▸", ">"));
    }
}

static void draw_entry(const struct gomoku_screen *self, const struct canvas *canvas,
                       enum gomoku_mode mode)
{
    const bool chosen = (int)mode == self->screen.grid.cursor_y;
    const struct ink ink = canvas_ink(canvas, chosen ? ROLE_SELECTED : ROLE_PANEL);
    struct rect rect = grid_cell(&self->screen.grid, 0, (int)mode);

    rect.h = max_int(1, rect.h - 1);
    canvas_fill(canvas, rect, ink, " ");
    canvas_line(canvas, rect_inset(rect, 2, 0), ALIGN_LEFT, ink_styled(ink, STYLE_BOLD),
                words_mode(mode));
    if (rect.h > 1)
        canvas_line(canvas, rect_row(rect_inset(rect, 2, 0), 1), ALIGN_LEFT,
                    chosen ? ink : canvas_ink(canvas, ROLE_PANEL_QUIET), summaries[mode]);
    draw_dial(self, canvas, ink, mode);
    if (chosen && !canvas->display.unicode)
        canvas_caret(canvas, rect.x + 2, rect.y);
}

static void draw_banner(const struct canvas *canvas, struct rect rect)
{
    const struct canvas inside = canvas_within(canvas, rect);

    for (int y = 0; y < BANNER_ROWS; y++) {
        for (int x = 0; x <= BANNER_POINTS; x++) {
            const char point = banner[y][x];
            const struct crossing crossing = {
                .stone = point == 'X'   ? STONE_BLACK
                         : point == 'O' ? STONE_WHITE
                                        : STONE_NONE,
                .left = true,
                .right = true,
                .up = true,
                .down = true,
            };

            crossing_draw(&inside, (struct rect){ rect.x + 2 * x, rect.y + y, 2, 1 }, crossing);
        }
    }
}

void gomoku_menu_draw(const struct gomoku_screen *self, const struct canvas *canvas)
{
    const struct grid *grid = &self->screen.grid;

    canvas_panel(canvas, self->panel, "Gomoku");
    draw_banner(canvas, self->wood);
    for (int row = grid->down.first; row < grid->down.first + grid->down.visible; row++)
        draw_entry(self, canvas, (enum gomoku_mode)row);
    grid_draw_bars(grid, canvas);
}

void gomoku_menu_adjust(struct gomoku_screen *self, enum gomoku_mode mode, int by)
{
    struct app *app = self->screen.app;
    const int rung = clamp_int(gomoku_records_rung(&self->records) + by, 1, GOMOKU_HANDICAP_MAX);
    struct error error;

    if (mode == MODE_COMPUTER)
        app_change(app, "gomoku-strength",
                   clamp_int(app->settings->gomoku_strength + by, 0, GOMOKU_STRENGTHS - 1));
    else if (has_dial(self, mode) && !gomoku_records_choose_rung(&self->records, rung, &error))
        screen_notify(&self->screen, "%s", error.text);
}

void gomoku_menu_click(struct gomoku_screen *self, enum gomoku_mode mode, int x, int y)
{
    const struct rect dial = dial_rect(self, mode);

    if (has_dial(self, mode) && rect_contains(dial, x, y) &&
        !rect_contains(rect_inset(dial, ARROW_WIDTH, 0), x, y))
        gomoku_menu_adjust(self, mode, x < dial.x + ARROW_WIDTH ? -1 : 1);
    else
        match_start(self, mode);
}
