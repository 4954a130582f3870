#include "ui/gomoku/menu_screen.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "ui/gomoku/board/banner.h"
#include "ui/gomoku/board/pointer.h"
#include "ui/gomoku/help.h"
#include "ui/gomoku/start.h"
#include "ui/gomoku/words.h"

enum { TEXT_ROWS = 2, SPACED_ROWS = 3 }; /* of an entry, without a gap below it and with one */
enum { ENTRY_WIDTH = 57, PADDING = 2, ARROW_WIDTH = 3 };

/* The screen's grid is the list of entries. A mode's dial shows its strength, handicap or title. */
struct menu_screen {
    struct screen screen;
    struct gomoku_shared *shared;
    int first_mode; /* the row of the first mode: 1 if an unfinished game heads the list, else 0 */
    struct pointer pointer;
    struct grid banner; /* with no rows if there is no room for it */
    int dial_width;     /* 0 if there is no room for dials */
};

/* The modes are followed by an entry for the study board. */
enum { ENTRY_STUDY = GOMOKU_MODES, ENTRIES };

static const char *const summaries[ENTRIES] = {
    [MODE_TWO_PLAYER] = N_("Take turns at this terminal."),
    [MODE_COMPUTER] = N_("Seven strengths, from a first game to the strongest."),
    [MODE_SETUP] = N_("Solve graded puzzles, or lay out your own position."),
    [ENTRY_STUDY] = N_("Go through a game, and ask the engine."),
};

static bool is_mode(const struct menu_screen *self, int row)
{
    return row >= self->first_mode && row < self->first_mode + GOMOKU_MODES;
}

/* The mode of a row; for one that is no mode, that of the game on the board. */
static enum gomoku_mode mode_at(const struct menu_screen *self, int row)
{
    return is_mode(self, row) ? (enum gomoku_mode)(row - self->first_mode)
                              : self->shared->session.terms.mode;
}

static const char *title_at(const struct menu_screen *self, int row)
{
    if (is_mode(self, row))
        return gomoku_words_mode(mode_at(self, row));
    return row < self->first_mode ? _("Continue the game") : _("Study board");
}

static bool has_engine(const struct menu_screen *self)
{
    return gomoku_start_has_engine(screen_settings(&self->screen));
}

static const char *whom_it_suits(const struct menu_screen *self)
{
    return gomoku_words_suits(gomoku_records_handicap(&self->shared->scores.shown));
}

static struct message summary_at(const struct menu_screen *self, int row)
{
    const struct gomoku_session *session = &self->shared->session;
    const char *mode = gomoku_words_mode(session->terms.mode);
    const int entry = row - self->first_mode;
    struct message text = { "" };

    if (entry == MODE_HANDICAP)
        message_set(&text, _("The computer starts ahead. %s."), whom_it_suits(self));
    else if (entry == MODE_COMPUTER && has_engine(self))
        message_set(&text, _("Your own engine plays. Options can change that."));
    else if (entry >= 0)
        message_set(&text, "%s", _(summaries[entry]));
    else if (session->step_count == 0)
        message_set(&text, _("%s, before the first move."), mode);
    else
        message_set(&text, _("%s, after move %d."), mode, session->step_count);
    return text;
}

static struct message dial_text(const struct menu_screen *self, enum gomoku_mode mode)
{
    const struct gomoku_records *records = &self->shared->scores.shown;
    struct message text = { "" };

    if (mode == MODE_COMPUTER && has_engine(self))
        message_set(&text, _("Outside engine"));
    else if (mode == MODE_COMPUTER)
        message_set(&text, _("Strength %d"),
                    settings_gomoku_strength(screen_settings(&self->screen)));
    else if (mode == MODE_HANDICAP)
        message_set(&text, _("Handicap %d of %d"), gomoku_records_handicap(records),
                    GOMOKU_HANDICAP_MAX);
    else if (mode == MODE_SETUP)
        message_set(&text, "%s", _(gomoku_words_title(gomoku_records_solved(records))));
    return text;
}

static int entry_width(const struct menu_screen *self, int window)
{
    int width = ENTRY_WIDTH;

    for (int row = 0; row < self->screen.grid.rows; row++)
        width = max_int(width, text_width(summary_at(self, row).text) + 2 * PADDING);
    return clamp_int(window - 6, 1, width);
}

/* 0 if an entry of that width has no room for its dial. */
static int dial_width(const struct menu_screen *self, int entry)
{
    int title = 0, dial = 0;

    for (enum gomoku_mode mode = 0; mode < GOMOKU_MODES; mode++) {
        title = max_int(title, text_width(gomoku_words_mode(mode)) + PADDING);
        dial = max_int(dial, text_width(dial_text(self, mode).text) + 2 * ARROW_WIDTH);
    }
    return entry >= title + dial ? dial : 0;
}

/* The entries close up if that is what leaves room for the banner. */
static int entry_rows(int count, int room)
{
    if (room < count * SPACED_ROWS + BANNER_ROOM && room >= count * TEXT_ROWS + BANNER_ROOM)
        return TEXT_ROWS;
    return clamp_int(room / count, 1, SPACED_ROWS);
}

static void layout(struct screen *screen, struct rect room)
{
    struct menu_screen *self = (struct menu_screen *)screen;
    struct grid *grid = &screen->grid;

    grid->cell_w = entry_width(self, room.w);
    self->dial_width = dial_width(self, grid->cell_w);
    grid->cell_h = entry_rows(grid->rows, room.h);

    const struct rect list = grid_extent(grid, room);
    const int above =
        banner_size(&self->banner, screen, (struct rect){ .w = room.w, .h = room.h - list.h });
    const struct rect whole =
        rect_centred(room, list.w, above + list.h - (grid->cell_h > TEXT_ROWS));

    grid_place(grid, (struct rect){ whole.x, whole.y + above, list.w, list.h });
    screen->status_top = grid->area.y + list.h;
    if (above) {
        struct rect wood = rect_centred(room, self->banner.columns * self->banner.cell_w,
                                        self->banner.rows * self->banner.cell_h);

        wood.y = whole.y;
        grid_place(&self->banner, wood);
    }
}

static bool is_adjustable(const struct menu_screen *self, enum gomoku_mode mode)
{
    if (mode == MODE_COMPUTER)
        return !has_engine(self);
    return mode == MODE_HANDICAP && gomoku_records_challenge_complete(&self->shared->scores.shown);
}

static struct rect dial_rect(const struct menu_screen *self, enum gomoku_mode mode)
{
    const struct rect entry = grid_cell(&self->screen.grid, 0, self->first_mode + (int)mode);

    return (struct rect){ entry.x + entry.w - self->dial_width, entry.y, self->dial_width, 1 };
}

static void draw_dial(const struct menu_screen *self, const struct canvas *canvas, struct ink ink,
                      enum gomoku_mode mode)
{
    const struct rect rect = dial_rect(self, mode);

    if (rect_empty(rect))
        return;
    if (!is_adjustable(self, mode)) {
        canvas_line(canvas, rect_moved(rect, -1, 0), ALIGN_RIGHT, ink, dial_text(self, mode).text);
    } else {
        canvas_line(canvas, rect, ALIGN_CENTRE, ink, dial_text(self, mode).text);
        canvas_text(canvas, rect.x + 1, rect.y, ink, canvas_glyph(canvas, "◂", "<"));
        canvas_text(canvas, rect.x + rect.w - 2, rect.y, ink, canvas_glyph(canvas, "▸", ">"));
    }
}

static void draw_entry(const struct menu_screen *self, const struct canvas *canvas, int row)
{
    const bool chosen = row == self->screen.grid.cursor_y;
    const struct ink ink = canvas_ink(canvas, chosen ? ROLE_SELECTED : ROLE_DESK);
    struct rect rect = grid_cell(&self->screen.grid, 0, row);

    rect.h = min_int(rect.h, TEXT_ROWS);
    canvas_fill(canvas, rect, ink, " ");
    canvas_line(canvas, rect_inset(rect, PADDING, 0), ALIGN_LEFT, ink_styled(ink, STYLE_BOLD),
                title_at(self, row));
    if (rect.h > 1)
        canvas_line(canvas, rect_row(rect_inset(rect, PADDING, 0), 1), ALIGN_LEFT,
                    chosen ? ink : canvas_ink(canvas, ROLE_DESK_QUIET), summary_at(self, row).text);
    if (is_mode(self, row))
        draw_dial(self, canvas, ink, mode_at(self, row));
    if (chosen && !canvas->display.unicode)
        canvas_caret(canvas, rect.x + PADDING, rect.y);
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct menu_screen *self = (const struct menu_screen *)screen;
    const struct grid *grid = &screen->grid;

    banner_draw(&self->banner, canvas);
    for (int row = grid->down.first; row < grid->down.first + grid->down.visible; row++)
        draw_entry(self, canvas, row);
    grid_draw_bars(grid, canvas);
}

/* Changes the computer's strength, or the handicap once the challenge is complete. */
static void adjust(struct menu_screen *self, enum gomoku_mode mode, int by)
{
    struct app *app = self->screen.app;
    struct gomoku_scores *scores = &self->shared->scores;
    const int handicap =
        clamp_int(gomoku_records_handicap(&scores->shown) + by, 1, GOMOKU_HANDICAP_MAX);

    if (!is_adjustable(self, mode))
        return;
    if (mode == MODE_COMPUTER)
        app_change(app, "gomoku-strength",
                   clamp_int(app->settings->gomoku_strength + by, 0, GOMOKU_STRENGTHS));
    else
        gomoku_scores_add(scores, &(struct gomoku_gain){ .progress.chosen = handicap });
}

/* Returns to the unfinished game, starts the mode under the cursor, or opens the study board. */
static void choose(struct menu_screen *self)
{
    const int row = self->screen.grid.cursor_y;

    if (row < self->first_mode)
        gomoku_shared_show(self->shared, NULL);
    else if (is_mode(self, row))
        gomoku_start_mode(self->shared, mode_at(self, row));
    else
        gomoku_shared_act(self->shared, ACTION_STUDY);
}

static void act(struct screen *screen, enum action action)
{
    struct menu_screen *self = (struct menu_screen *)screen;
    const enum gomoku_mode mode = mode_at(self, screen->grid.cursor_y);
    const bool on_mode = is_mode(self, screen->grid.cursor_y);

    if (action == ACTION_OPEN)
        choose(self);
    else if (action == ACTION_NEW)
        gomoku_start_mode(self->shared, mode);
    else if (action == ACTION_CLOSE && self->first_mode > 0)
        gomoku_shared_show(self->shared, NULL);
    else if (on_mode && (action == ACTION_LEFT || action == ACTION_RIGHT))
        adjust(self, mode, action == ACTION_LEFT ? -1 : 1);
    else if (!gomoku_shared_act(self->shared, action))
        action_move_cursor(action, &screen->grid);
}

static void point(struct screen *screen, const struct event *event)
{
    struct menu_screen *self = (struct menu_screen *)screen;

    if (!pointer_click(&self->pointer, &screen->grid, event) ||
        self->pointer.button != EVENT_BUTTON_LEFT)
        return;

    const enum gomoku_mode mode = mode_at(self, screen->grid.cursor_y);
    const struct rect dial = dial_rect(self, mode);
    if (is_adjustable(self, mode) && rect_contains(dial, event->x, event->y) &&
        !rect_contains(rect_inset(dial, ARROW_WIDTH, 0), event->x, event->y))
        adjust(self, mode, event->x < dial.x + ARROW_WIDTH ? -1 : 1);
    else
        choose(self);
}

static void let_go(struct screen *screen)
{
    ((struct menu_screen *)screen)->pointer.ignored = true;
}

static void write_status(const struct screen *screen, struct buffer *text)
{
    const struct menu_screen *self = (const struct menu_screen *)screen;
    const int row = screen->grid.cursor_y;
    const struct message dial = dial_text(self, mode_at(self, row));

    if (screen->notice.text[0])
        return;
    /* A window too narrow for the dials shows the chosen one here. */
    if (dial_width(self, entry_width(self, screen->layer.rect.w)) == 0 && is_mode(self, row) &&
        dial.text[0])
        buffer_printf(text, "%s%s%s", dial.text, screen_separator(screen), _("Choose a mode."));
    else if (screen->grid.cell_h == 1 && row == self->first_mode + MODE_HANDICAP)
        buffer_printf(text, "%s%s%s", whom_it_suits(self), screen_separator(screen),
                      _("Choose a mode."));
    else
        buffer_add_text(text, _("Gomoku: five in a row wins. Choose a mode."));
}

/* The help is the play screen's, so that it lists the keys of the game. */
static void write_help(const void *screen, int topic, struct buffer *text)
{
    gomoku_help_write(((const struct menu_screen *)screen)->shared->play, topic, text);
}

static const struct control *hints(const struct screen *screen)
{
    static const struct control controls[] = {
        { ACTION_OPEN, NC_("a mode of Gomoku", "play") },
        { ACTION_STUDY, N_("study") },
        { ACTION_ENDGAMES, N_("endgames") },
        { ACTION_LEADERBOARD, N_("leaderboard") },
        { ACTION_MENU, N_("menu") },
        { ACTION_HELP, N_("help") },
        { ACTION_QUIT, N_("quit") },
        { 0 },
    };

    (void)screen;
    return controls;
}

static int64_t tick(struct screen *screen)
{
    (void)screen;
    return NEVER;
}

static void free_screen(struct screen *screen)
{
    free(screen);
}

void gomoku_menu_open(struct gomoku_shared *shared)
{
    static const struct screen_ops ops = {
        .title = N_("Sweepstone: Gomoku"),
        .scope = SCOPE_GOMOKU_MENU,
        .menus = gomoku_shared_menus,
        .help_topics = gomoku_help_topics,
        .write_help = write_help,
        .write_status = write_status,
        .hints = hints,
        .layout = layout,
        .draw = draw,
        .act = act,
        .describe = gomoku_shared_describe,
        .point = point,
        .tick = tick,
        .let_go = let_go,
        .leave = let_go,
        .free = free_screen,
    };
    struct menu_screen *self = memory_alloc(1, sizeof *self);

    screen_init(&self->screen, shared->play->app, &ops);
    self->shared = shared;
    self->first_mode = gomoku_shared_unfinished(shared);
    self->screen.grid.rows = self->first_mode + ENTRIES;
    self->screen.grid.cursor_y = self->first_mode > 0 ? 0 : (int)shared->session.terms.mode;
    gomoku_shared_show(shared, &self->screen);
    gomoku_scores_load(&shared->scores);
}
