#include "ui/gomoku/board/goban.h"

#include "ui/gomoku/board/crossing.h"
#include "ui/gomoku/board/palette.h"
#include "ui/gomoku/board/sidebar.h"
#include "ui/gomoku/words.h"

enum { LEFT_MARGIN = 4, RIGHT_MARGIN = 1, TOP_ROWS = 2, GUTTER = 2 };

static const struct gomoku_game *shown_game(const struct gomoku_screen *self)
{
    return self->review ? &self->review->game : &self->session.game;
}

static int shown_moves(const struct gomoku_screen *self)
{
    return self->review ? self->review->playback.made : self->session.step_count;
}

/* A board that is larger than its window scrolls to each new move, and to a winning line. */
static void follow_moves(struct gomoku_screen *self)
{
    const struct gomoku_win *win = &shown_game(self)->win;
    const int made = shown_moves(self);
    struct grid *grid = &self->screen.grid;

    if (made != self->followed && made > 0) {
        const struct gomoku_point last = self->session.steps[made - 1].point;

        for (int i = 0; i < win->count; i++)
            grid_reveal(grid, win->points[i].x, win->points[i].y);
        grid_reveal(grid, last.x, last.y);
    }
    self->followed = made;
}

static struct rect round_five(const struct gomoku_screen *self)
{
    const struct gomoku_win *win = &shown_game(self)->win;
    struct rect bounds = self->screen.grid.area;

    for (int i = 0; i < win->count; i++) {
        const struct rect cell = grid_cell(&self->screen.grid, win->points[i].x, win->points[i].y);

        bounds = i == 0 ? cell : rect_union(bounds, cell);
    }
    return bounds;
}

void goban_layout(struct gomoku_screen *self, struct rect room)
{
    struct screen *screen = &self->screen;
    struct grid *grid = &screen->grid;
    const int margins = LEFT_MARGIN + RIGHT_MARGIN;
    const int beside =
        room.w >= grid->columns * 2 + margins + GUTTER + SIDEBAR_WIDTH ? GUTTER + SIDEBAR_WIDTH : 0;
    struct rect space = { 0, 0, room.w - margins - beside, room.h - TOP_ROWS };

    screen_size_cells(screen, space);

    const int bar = grid->columns * grid->cell_w > space.w;
    space.h -= bar;

    const struct rect points = grid_extent(grid, space);
    const int foot = bar || (grid->cell_h == 1 && points.h < space.h);
    const struct rect whole =
        rect_centred(room, points.w + margins + beside, points.h + TOP_ROWS + foot);

    self->wood = (struct rect){ whole.x, whole.y + 1, points.w + margins, whole.h - 1 };
    grid_place(grid, rect_moved(points, whole.x + LEFT_MARGIN, whole.y + TOP_ROWS));
    self->panel = (struct rect){ whole.x + self->wood.w + GUTTER, self->wood.y, beside - GUTTER,
                                 min_int(room.h, SIDEBAR_ROWS) };
    self->panel = rect_showing(self->panel, self->panel, room);
    follow_moves(self);
    self->five = round_five(self);
    screen->status_top = clamp_int(whole.y + whole.h, screen->status_top, room.y + room.h);
}

/* What to mark on the board, worked out once for each frame. */
struct marks {
    const struct gomoku_point *last; /* or NULL */
    const struct gomoku_point *line; /* a hint, or the better line in a review */
    int line_length;
    bool cursor, forbidden;
};

static struct marks marks_of(const struct gomoku_screen *self)
{
    const struct gomoku_game *game = shown_game(self);
    const int made = shown_moves(self);
    const struct coach_analysis *better = self->review ? review_better(self->review) : NULL;

    return (struct marks){
        .last = made > 0 ? &self->session.steps[made - 1].point : NULL,
        .line = better ? better->line : &self->advice.hint.move,
        .line_length =
            better ? min_int(better->line_length, REVIEW_LINE_SHOWN) : self->advice.hinted,
        .cursor = game->result == RESULT_NONE && !self->review,
        .forbidden = game->result == RESULT_NONE && game->board.rule == RULE_RENJU,
    };
}

static struct crossing crossing_at(const struct gomoku_screen *self, const struct marks *marks,
                                   struct gomoku_point point)
{
    const struct gomoku_game *game = shown_game(self);
    const int edge = game->board.size - 1;
    struct crossing crossing = {
        .stone = gomoku_board_at(&game->board, point),
        .left = point.x > 0,
        .right = point.x != edge,
        .up = point.y > 0,
        .down = point.y != edge,
        .star = gomoku_board_is_star(&game->board, point),
        .cursor = marks->cursor && point.x == self->screen.grid.cursor_x &&
                  point.y == self->screen.grid.cursor_y,
        .forbidden = marks->forbidden &&
                     gomoku_ruling_forbids(gomoku_judge(&game->board, STONE_BLACK, point)),
    };

    if (gomoku_win_contains(&game->win, point))
        crossing.mark = CROSSING_FIVE;
    else if (marks->last && gomoku_same_point(*marks->last, point))
        crossing.mark = CROSSING_LAST;
    for (int i = 0; i < marks->line_length && !crossing.stone; i++) {
        if (gomoku_same_point(marks->line[i], point)) {
            crossing.mark = CROSSING_ADVICE;
            crossing.note = (char)(self->review ? '1' + i : '*');
        }
    }
    return crossing;
}

static void draw_headline(const struct gomoku_screen *self, const struct canvas *canvas)
{
    struct buffer text = { 0 };

    words_write_headline(self, &text);
    canvas_line(canvas, rect_row(self->wood, -1), ALIGN_CENTRE,
                ink_styled(canvas_ink(canvas, ROLE_DESK), STYLE_BOLD), text.data);
    buffer_free(&text);
}

void goban_draw(const struct gomoku_screen *self, const struct canvas *canvas)
{
    const struct gomoku_palette *palette = gomoku_palette(canvas->display.theme);
    const struct ink label = { palette->label, palette->wood, 0, 0 };
    const struct grid *grid = &self->screen.grid;
    const struct marks marks = marks_of(self);

    draw_headline(self, canvas);
    canvas_fill(canvas, self->wood, label, " ");
    for (int y = grid->down.first; y < grid->down.first + grid->down.visible; y++) {
        canvas_printf(canvas, self->wood.x + 1, grid_cell(grid, 0, y).y + (grid->cell_h - 1) / 2,
                      label, "%2d", grid->rows - y);
        for (int x = grid->across.first; x < grid->across.first + grid->across.visible; x++) {
            const struct rect cell = grid_cell(grid, x, y);

            if (y == grid->down.first)
                canvas_printf(canvas, cell.x + (cell.w - 1) / 2, self->wood.y, label, "%c",
                              'a' + x);
            crossing_draw(canvas, cell, crossing_at(self, &marks, (struct gomoku_point){ x, y }));
        }
    }
    grid_draw_bars(grid, canvas);
}
