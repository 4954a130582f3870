#include "ui/together/lobby.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/policy.h"
#include "ui/gomoku/board/pointer.h"
#include "ui/gomoku/words.h"
#include "ui/menus.h"
#include "ui/together/lobby_dialogs.h"
#include "ui/together/table_screen.h"
#include "ui/together/together.h"

enum { LIST_WIDTH = 68, TITLE_WIDTH = 16, PADDING = 2, REFRESH_MS = 5000 };
enum { BANNER_PIXELS = 5, BANNER_ROWS = 3, BANNER_WIDTH = 43, BANNER_SPLIT = 22 };
enum { TABLES_MAX = 50, ROWS_MAX = TABLES_MAX + 16 };

/* The kinds from ROW_ACTION on can be chosen. */
enum row_kind {
    ROW_GAP,
    ROW_HEADING,
    ROW_NOTE,
    ROW_ACTION,
    ROW_SEAT,
    ROW_TABLE,
    ROW_TOP_TENS,
    ROW_NAME
};

struct row {
    enum row_kind kind;
    const char *title, *summary;
    enum action action;                /* of a ROW_ACTION */
    const struct table_listing *table; /* of a ROW_TABLE */
};

/* The screen's grid is the list of rows. */
struct lobby {
    struct screen screen;
    struct pointer pointer;
    struct row rows[ROWS_MAX];
    struct table_listing tables[TABLES_MAX];
    int table_count;
    bool has_seat; /* from an earlier visit, at the table `seat` */
    struct table_address seat;
    int64_t refresh_due;
    struct rect banner; /* empty if there is no room for it */
};

/* The program's name, drawn with two of these rows to a row of the screen. */
/* clang-format off */
static const char banner[BANNER_PIXELS + 1][BANNER_WIDTH + 1] = {
    "### #   # ### ### ###  ### ### ### #  # ###",
    "#   #   # #   #   # #  #    #  # # ## # #  ",
    "### # # # ##  ##  ###  ###  #  # # # ## ## ",
    "  # ## ## #   #   #      #  #  # # #  # #  ",
    "### #   # ### ### #    ###  #  ### #  # ###",
};
/* clang-format on */

static void add_row(struct lobby *self, struct row row)
{
    self->rows[self->screen.grid.rows++] = row;
}

static void add_text(struct lobby *self, enum row_kind kind, const char *title, const char *summary)
{
    add_row(self, (struct row){ .kind = kind, .title = title, .summary = summary });
}

static void add_action(struct lobby *self, enum action action, const char *title,
                       const char *summary)
{
    add_row(self, (struct row){ ROW_ACTION, title, summary, action, NULL });
}

static void add_heading(struct lobby *self, const char *title)
{
    if (self->screen.grid.rows > 0)
        add_text(self, ROW_GAP, "", "");
    add_text(self, ROW_HEADING, title, "");
}

/* The open tables come last, so that no other row moves when they change. */
static void list_rows(struct lobby *self)
{
    const struct app *app = self->screen.app;

    self->screen.grid.rows = 0;
    add_heading(self, C_("lobby", "Play"));
    if (app->table)
        add_action(self, ACTION_TABLE, _("Your table"), _("Return to your seat"));
    else if (self->has_seat)
        add_text(self, ROW_SEAT, _("Your table"), _("Return to your seat"));
    add_action(self, ACTION_MINESWEEPER, _("Minesweeper"), _("Clear the board against the clock"));
    add_action(self, ACTION_GOMOKU, _("Gomoku"), _("Five in a row, against the computer"));
    add_action(self, ACTION_HOST, _("New table"), _("Play either game with friends"));
    add_action(self, ACTION_JOIN, _("Enter a code"), _("Join or watch a friend's table"));
    add_heading(self, _("This server"));
    add_text(self, ROW_NAME, _("Your name"), app->settings->name);
    add_text(self, ROW_TOP_TENS, _("Top tens"), _("The best wins of all guests"));
    add_heading(self, _("Open tables"));
    for (int i = 0; i < self->table_count; i++)
        add_row(self, (struct row){ .kind = ROW_TABLE,
                                    .title = self->tables[i].host_name,
                                    .table = &self->tables[i] });
    if (self->table_count == 0)
        add_text(self, ROW_NOTE, _("None just now."), "");
}

static bool can_choose(const struct lobby *self, int row)
{
    return self->rows[row].kind >= ROW_ACTION;
}

/* Moves the cursor on to a row that can be chosen, first in `direction` and then against it. */
static void settle_cursor(struct lobby *self, int direction)
{
    struct grid *grid = &self->screen.grid;
    int row = min_int(grid->cursor_y, grid->rows - 1);

    for (; !can_choose(self, row); row += direction) {
        if (row + direction < 0 || row + direction >= grid->rows)
            direction = -direction;
    }
    grid_set_cursor(grid, 0, row);
}

static void layout(struct screen *screen, struct rect room)
{
    struct lobby *self = (struct lobby *)screen;
    struct grid *grid = &screen->grid;
    const enum action first = self->rows[1].action;

    /* The first row to choose changes when a table is taken or left, and then gets the cursor. */
    list_rows(self);
    if ((first == ACTION_MINESWEEPER) != (self->rows[1].action == ACTION_MINESWEEPER))
        grid->cursor_y = 0;
    settle_cursor(self, 1);
    grid->cell_w = clamp_int(room.w - 2 * PADDING, 1, LIST_WIDTH);

    const struct rect list = grid_extent(grid, room);
    const int banner_rows = screen->app->shell.display.unicode ? BANNER_ROWS : 1;
    const int above = room.w >= BANNER_WIDTH && room.h > list.h + banner_rows ? banner_rows + 1 : 0;
    const struct rect whole = rect_centred(room, list.w, above + list.h);

    self->banner = rect_centred(room, BANNER_WIDTH, above ? banner_rows : 0);
    self->banner.y = whole.y;
    grid_place(grid, (struct rect){ whole.x, whole.y + above, list.w, list.h });
    screen->status_top = grid->area.y + list.h;
}

static void draw_banner(const struct canvas *canvas, struct rect rect)
{
    static const char *const halves[2][2] = { { " ", "▄" }, { "▀", "█" } };

    if (rect.h == 1) {
        canvas_line(canvas, rect, ALIGN_CENTRE, canvas_ink(canvas, ROLE_DESK_STRONG),
                    "S W E E P S T O N E");
        return;
    }
    for (int y = 0; y < 2 * rect.h; y += 2) {
        for (int x = 0; x < BANNER_WIDTH; x++)
            canvas_text(canvas, rect.x + x, rect.y + y / 2,
                        canvas_ink(canvas, x < BANNER_SPLIT ? ROLE_DESK_ACCENT : ROLE_DESK_STRONG),
                        halves[banner[y][x] == '#'][banner[y + 1][x] == '#']);
    }
}

static bool is_full(const struct table_listing *table)
{
    return table->players >= table_player_seats(&table->terms);
}

static struct message gomoku_summary(const struct table_listing *table)
{
    const struct gomoku_terms terms = table_gomoku_terms(&table->terms);
    struct message text;

    message_set(&text, is_full(table) ? _("Gomoku %s: watch") : _("Gomoku %s: a seat is free"),
                gomoku_words_terms(&terms).text);
    return text;
}

static struct message summary_of(const struct row *row)
{
    const struct table_listing *table = row->table;
    struct message text;

    if (table && table->terms.game == TABLE_GOMOKU)
        text = gomoku_summary(table);
    else if (table)
        message_set(
            &text,
            table->terms.game == TABLE_RACE ? _("Minesweeper race, %dx%d: %d of %d seated")
                                            : _("Minesweeper together, %dx%d: %d of %d seated"),
            table->terms.size.width, table->terms.size.height, table->players, TABLE_PLAYERS_MAX);
    else
        message_set(&text, "%s", row->summary);
    return text;
}

/* The column of titles holds the longest of our own. A host's name may be cut. */
static int title_width(const struct lobby *self)
{
    int width = TITLE_WIDTH;

    for (const struct row *row = self->rows; row < self->rows + self->screen.grid.rows; row++) {
        if (row->kind != ROW_TABLE)
            width = max_int(width, text_width(row->title));
    }
    return width;
}

static void draw_row(const struct lobby *self, const struct canvas *canvas, int index)
{
    const struct row *row = &self->rows[index];
    const struct rect rect = grid_cell(&self->screen.grid, 0, index);
    const bool chosen = index == self->screen.grid.cursor_y;
    const struct ink ink = canvas_ink(canvas, chosen ? ROLE_SELECTED : ROLE_DESK);
    const struct ink quiet = chosen ? ink : canvas_ink(canvas, ROLE_DESK_QUIET);
    struct rect title = rect_inset(rect, PADDING, 0), summary = title;

    if (row->kind == ROW_HEADING) {
        canvas_fill(canvas, rect, canvas_ink(canvas, ROLE_DESK_LINE),
                    canvas_glyph(canvas, "─", "-"));
        canvas_printf(canvas, rect.x, rect.y, canvas_ink(canvas, ROLE_DESK_ACCENT), "%s ",
                      row->title);
        return;
    }
    title.w = min_int(title.w, title_width(self));
    summary.x += title.w + 1;
    summary.w -= title.w + 1;
    canvas_fill(canvas, rect, ink, " ");
    canvas_line(canvas, title, ALIGN_LEFT,
                row->kind == ROW_NOTE ? quiet : ink_styled(ink, STYLE_BOLD), row->title);
    if (summary.w > 0)
        canvas_line(canvas, summary, ALIGN_LEFT, quiet, summary_of(row).text);
    if (chosen && !canvas->display.unicode)
        canvas_caret(canvas, title.x, rect.y);
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct lobby *self = (const struct lobby *)screen;
    const struct grid *grid = &screen->grid;

    draw_banner(canvas, self->banner);
    for (int row = grid->down.first; row < grid->down.first + grid->down.visible; row++)
        draw_row(self, canvas, row);
    grid_draw_bars(grid, canvas);
}

static void join(struct lobby *self, const struct table_address *address, bool watch)
{
    struct app *app = self->screen.app;
    struct table_request request = together_request(app->settings);
    struct error error;

    request.address = *address;
    request.watch = watch;
    self->refresh_due = 0;
    if (together_seated(app) && strncmp(table_link_address(app->table->link)->code, address->code,
                                        strlen(address->code)) == 0)
        screen_act(&self->screen, ACTION_TABLE);
    else if (together_seated(app))
        screen_notify(&self->screen, _("Leave your table first: see the Together menu."));
    else if (!together_open(app, &request, &error))
        screen_notify(&self->screen, "%s", error.text);
}

static void choose(struct lobby *self)
{
    const struct row row = self->rows[self->screen.grid.cursor_y];

    if (row.kind == ROW_ACTION)
        screen_act(&self->screen, row.action);
    else if (row.kind == ROW_TABLE)
        join(self, &row.table->address, is_full(row.table));
    else if (row.kind == ROW_SEAT)
        join(self, &self->seat, false);
    else if (row.kind == ROW_TOP_TENS)
        lobby_top_tens_open(self->screen.app);
    else if (row.kind == ROW_NAME)
        lobby_name_open(self->screen.app);
}

static void act(struct screen *screen, enum action action)
{
    struct lobby *self = (struct lobby *)screen;

    if (action == ACTION_OPEN)
        choose(self);
    else if (action == ACTION_LEADERBOARD)
        lobby_top_tens_open(screen->app);
    else if (action_move_cursor(action, &screen->grid))
        settle_cursor(self, action == ACTION_UP ? -1 : 1);
}

static struct menu_state describe(const struct screen *screen, enum action action)
{
    (void)screen, (void)action;
    return (struct menu_state){ 0 };
}

static void point(struct screen *screen, const struct event *event)
{
    struct lobby *self = (struct lobby *)screen;

    if (pointer_click(&self->pointer, &screen->grid, event) &&
        self->pointer.button == EVENT_BUTTON_LEFT)
        choose(self);
}

static void let_go(struct screen *screen)
{
    ((struct lobby *)screen)->pointer.ignored = true;
}

static void leave(struct screen *screen)
{
    let_go(screen);
    ((struct lobby *)screen)->refresh_due = 0;
}

static int64_t tick(struct screen *screen)
{
    struct lobby *self = (struct lobby *)screen;

    if (screen_now(screen) >= self->refresh_due) {
        self->table_count = table_list_open(self->tables, TABLES_MAX);
        self->has_seat = !screen->app->table && table_find_unfinished(&self->seat);
        self->refresh_due = screen_now(screen) + REFRESH_MS;
    }
    return self->refresh_due;
}

static void write_status(const struct screen *screen, struct buffer *text)
{
    if (!screen->notice.text[0])
        buffer_printf(text, _("Welcome, %s. In a game, %s brings you back to this lobby."),
                      screen_settings(screen)->name, screen_key(screen, ACTION_QUIT).text);
}

static void write_help(const void *owner, int topic, struct buffer *text)
{
    const struct screen *screen = owner;
    const struct policy_limits *limits = policy_limits();

    if (topic == 0)
        buffer_printf(text,
                      _("Click a row, or move to it and press %s.\n\n"
                        "A new table shows a code, which your friends enter in their own lobby. "
                        "A table that is open to all is listed here, and needs no code.\n\n"
                        "In a game, %s brings you back to the lobby, and the game waits. "
                        "In the lobby it ends your visit.\n\n%s\n"),
                      screen_key(screen, ACTION_OPEN).text, screen_key(screen, ACTION_QUIT).text,
                      screen->app->start->lasting
                          ? _("Your settings, history and unfinished games are kept for next time.")
                          : _("Only your places in the top tens outlast this visit."));
    else
        buffer_printf(
            text,
            _("Board\t%dx%d cells\nThinking time\t%d seconds a move\nTables\t%d at once\n"
              "Disk\t%d MiB\nIdle time\t%d minutes\n\nA guest cannot open or save files.\n"),
            limits->board_side, limits->board_side, limits->think_seconds, limits->tables,
            limits->disk_bytes >> 20, limits->idle_ms / (60 * 1000));
}

static const struct control *hints(const struct screen *screen)
{
    static const struct control controls[] = {
        { ACTION_OPEN, N_("choose") }, { ACTION_LEADERBOARD, N_("top tens") },
        { ACTION_MENU, N_("menu") },   { ACTION_HELP, N_("help") },
        { ACTION_QUIT, N_("quit") },   { 0 },
    };

    (void)screen;
    return controls;
}

static void free_screen(struct screen *screen)
{
    free(screen);
}

struct screen *lobby_new(struct app *app)
{
    static const char *const help_topics[] = { N_("The lobby"), N_("Limits"), NULL };
    static const struct screen_ops ops = {
        .title = "Sweepstone",
        .scope = SCOPE_GOMOKU_MENU, /* a list, with the same keys as that one */
        .menus = lobby_menus,
        .help_topics = help_topics,
        .write_help = write_help,
        .write_status = write_status,
        .hints = hints,
        .layout = layout,
        .draw = draw,
        .act = act,
        .describe = describe,
        .point = point,
        .tick = tick,
        .let_go = let_go,
        .leave = leave,
        .free = free_screen,
    };
    struct lobby *self = memory_alloc(1, sizeof *self);

    screen_init(&self->screen, app, &ops);
    return &self->screen;
}
