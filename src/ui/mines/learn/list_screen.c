#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/text.h"
#include "ui/menus.h"
#include "ui/mines/help.h"
#include "ui/mines/learn/learn.h"
#include "ui/mines/learn/page.h"

enum {
    SIGN_WIDTH = 3, /* before a title, for the sign of a lesson that is passed */
    FIGURE_WIDTH = 7,
    HEADING_ROWS = 2,
    PREVIEW_WIDTH_MIN = 34,
    PREVIEW_WIDTH_MAX = 52,
    MARGIN = 2,
    GAP = 4,
    ROWS_WANTED = HEADING_ROWS + LESSON_COUNT + 2,
};

/* The screen's grid is the list. Beside it stands the lesson under the cursor. */
struct list_screen {
    struct screen screen;
    struct rect heading, preview, button; /* each is empty in a window that is too small for it */
    int pressed; /* the row on which the left button went down while it was chosen; else -1 */
};

static const char *button_label(const struct screen *screen)
{
    return screen->grid.cursor_y == LESSON_TUTORIAL ? _("Start the tutorial")
                                                    : _("Start the drills");
}

static int list_width(void)
{
    int width = 0;

    for (int i = 0; i < LESSON_COUNT; i++)
        width = max_int(width, text_width(_(lessons[i].title)));
    return SIGN_WIDTH + width + 2 * FIGURE_WIDTH + 1;
}

static bool has_preview(const struct screen *screen)
{
    const struct rect whole = screen->layer.rect;

    return whole.w >= list_width() + GAP + PREVIEW_WIDTH_MIN + 2 * MARGIN && whole.h >= ROWS_WANTED;
}

static void layout(struct screen *screen, struct rect room)
{
    struct list_screen *self = (struct list_screen *)screen;
    struct grid *grid = &screen->grid;
    const bool beside = has_preview(screen);
    const int spare = room.w - list_width() - 2 * MARGIN;
    const int gap = spare >= PREVIEW_WIDTH_MAX + 2 * GAP ? 2 * GAP : GAP;
    const int preview = beside ? min_int(spare - gap, PREVIEW_WIDTH_MAX) : 0;

    room.h -= beside ? 0 : min_int(SCREEN_STATUS_ROWS_MAX - 1, room.h / 6);
    grid->cell_w = clamp_int(room.w - 2, 1, list_width());
    grid->cell_h = room.h >= 2 * ROWS_WANTED ? 2 : 1;

    const int heading = room.h > 3 * HEADING_ROWS ? HEADING_ROWS : 0;
    const int rows = min_int(room.h, ROWS_WANTED + (grid->cell_h - 1) * (LESSON_COUNT - 3));
    const struct rect whole = rect_centred(room, grid->cell_w + (beside ? gap + preview : 0), rows);
    const struct rect list = grid_extent(grid, (struct rect){ .w = room.w, .h = room.h - heading });

    self->heading = (struct rect){ whole.x, whole.y, grid->cell_w, heading };
    self->preview = (struct rect){ whole.x + whole.w - preview, whole.y, preview, rows };
    self->button = learn_button_rect(rect_row(self->preview, rows - 1), button_label(screen));
    grid_place(grid, (struct rect){ whole.x, whole.y + heading, list.w, list.h });
    screen_add_hotspot(screen, self->button, ACTION_OPEN);
    screen->status_top = max_int(screen->status_top, whole.y + rows);
}

/* The two columns of figures at the right of a row, if the list has its full width. */
static void draw_figures(const struct canvas *canvas, struct rect row, struct ink ink,
                         const char *right, const char *time)
{
    if (row.w < list_width())
        return;
    row.w--;
    canvas_line(canvas, row, ALIGN_RIGHT, ink, time);
    row.w -= FIGURE_WIDTH;
    canvas_line(canvas, row, ALIGN_RIGHT, ink, right);
}

static void draw_row(const struct screen *screen, const struct canvas *canvas, int lesson)
{
    const struct lesson_scores *scores = &screen->app->learning.scores;
    const struct lesson_score *score = &scores->of[lesson];
    const bool chosen = lesson == screen->grid.cursor_y;
    const struct ink ink = canvas_ink(canvas, chosen ? ROLE_SELECTED : ROLE_DESK);
    const struct rect row = rect_row(grid_cell(&screen->grid, 0, lesson), 0);
    const double seconds = (double)score_mean_ms(score) / 1000;
    struct message right = { "" }, time = { "" };

    canvas_fill(canvas, row, ink, " ");
    if (scores_passed(scores, lesson))
        canvas_text(canvas, row.x + 1, row.y, chosen ? ink : canvas_ink(canvas, ROLE_DESK_ACCENT),
                    canvas_glyph(canvas, "✓", "+"));
    canvas_line(canvas, (struct rect){ row.x + SIGN_WIDTH, row.y, row.w - SIGN_WIDTH, 1 },
                ALIGN_LEFT, ink, _(lessons[lesson].title));
    if (score->tried > 0 && lesson != LESSON_TUTORIAL)
        message_set(&right, "%d%%", (int)(INT64_C(100) * score->right / score->tried));
    if (score->right > 0)
        message_set(&time, _("%.*f s"), seconds < 99.95, seconds);
    draw_figures(canvas, row, ink, right.text, time.text);
    if (chosen && !canvas->display.unicode)
        canvas_caret(canvas, row.x + SIGN_WIDTH, row.y);
}

static void draw_preview(const struct list_screen *self, const struct canvas *canvas)
{
    const struct screen *screen = &self->screen;
    const int lesson = screen->grid.cursor_y;
    struct learn_page page = { canvas, self->preview };

    page.rest.h -= 2;
    learn_page_title(&page, _(lessons[lesson].title), "");
    learn_page_lesson(&page, &lessons[lesson], ROLE_DESK);
    learn_draw_button(canvas, self->button, screen_holding(screen, ACTION_OPEN),
                      button_label(screen));
    if (lesson != LESSON_TUTORIAL)
        learn_draw_recent(canvas, self->preview.x + self->preview.w - SCORE_RECENT, self->button.y,
                          &screen->app->learning.scores.of[lesson]);
}

static void draw(const struct screen *screen, const struct canvas *canvas)
{
    const struct list_screen *self = (const struct list_screen *)screen;
    const struct grid *grid = &screen->grid;

    if (!rect_empty(self->heading)) {
        learn_page_title(&(struct learn_page){ canvas, self->heading }, _("Learn Minesweeper"), "");
        draw_figures(canvas, self->heading, canvas_ink(canvas, ROLE_DESK_QUIET),
                     C_("share of answers", "Right"), C_("time taken", "Time"));
    }
    for (int row = grid->down.first; row < grid->down.first + grid->down.visible; row++)
        draw_row(screen, canvas, row);
    grid_draw_bars(grid, canvas);
    if (!rect_empty(self->preview))
        draw_preview(self, canvas);
}

static void write_status(const struct screen *screen, struct buffer *text)
{
    if (screen->notice.text[0])
        return;
    if (has_preview(screen))
        buffer_printf(text, _("Choose a lesson. Get %d drills right in a row to pass it."),
                      SCORE_RUN_TO_PASS);
    else
        buffer_add_text(text, _(lessons[screen->grid.cursor_y].text));
}

static const struct control *hints(const struct screen *screen)
{
    static const struct control controls[] = {
        { ACTION_OPEN, N_("start") }, { ACTION_CLOSE, N_("back to the game") },
        { ACTION_MENU, N_("menu") },  { ACTION_HELP, N_("help") },
        { ACTION_QUIT, N_("quit") },  { 0 },
    };

    (void)screen;
    return controls;
}

static void start(struct screen *screen)
{
    const int lesson = screen->grid.cursor_y;

    screen->app->learning.lesson = lesson;
    if (lesson == LESSON_TUTORIAL)
        learn_open_tutorial(screen->app);
    else
        learn_open_drills(screen->app, lesson);
}

static void act(struct screen *screen, enum action action)
{
    if (action == ACTION_OPEN || action == ACTION_NEW)
        start(screen);
    else if (action == ACTION_CLOSE)
        app_pop_screen(screen->app);
    else
        action_move_cursor(action, &screen->grid);
}

static struct menu_state describe(const struct screen *screen, enum action action)
{
    (void)screen;
    return (struct menu_state){ .disabled = action == ACTION_HINT || action == ACTION_ODDS };
}

/* A click chooses a lesson, and a click on the chosen one starts it. */
static void point(struct screen *screen, const struct event *event)
{
    struct list_screen *self = (struct list_screen *)screen;
    int column = 0, row = 0;
    const bool on_list = grid_hit(&screen->grid, event->x, event->y, &column, &row);

    if (event->type == EVENT_PRESS) {
        self->pressed = on_list && row == screen->grid.cursor_y ? row : -1;
        if (on_list)
            grid_set_cursor(&screen->grid, 0, row);
    } else if (event->type == EVENT_RELEASE && on_list && row == self->pressed) {
        start(screen);
    }
}

static int64_t tick(struct screen *screen)
{
    (void)screen;
    return NEVER;
}

static void let_go(struct screen *screen)
{
    ((struct list_screen *)screen)->pressed = -1;
}

static void free_screen(struct screen *screen)
{
    free(screen);
}

/* The lesson last chosen, or if that is passed, the next that is not. */
static int lesson_to_offer(const struct learn_progress *progress)
{
    int lesson = progress->lesson;

    while (lesson < LESSON_MIXED && scores_passed(&progress->scores, lesson))
        lesson++;
    return lesson;
}

void learn_open_list(struct app *app)
{
    static const struct screen_ops ops = {
        .title = N_("Sweepstone: Minesweeper lessons"),
        .scope = SCOPE_MINES_LESSON,
        .menus = mines_lesson_menus,
        .help_topics = mines_help_topics,
        .write_help = mines_help_write,
        .write_status = write_status,
        .hints = hints,
        .layout = layout,
        .draw = draw,
        .act = act,
        .describe = describe,
        .point = point,
        .tick = tick,
        .let_go = let_go,
        .leave = let_go,
        .free = free_screen,
    };
    struct list_screen *self = memory_alloc(1, sizeof *self);

    screen_init(&self->screen, app, &ops);
    self->pressed = -1;
    self->screen.grid.rows = LESSON_COUNT;
    app_push_screen(app, &self->screen);
    learn_progress_load(app);
    writer_settle(&app->writer);
    self->screen.grid.cursor_y = lesson_to_offer(&app->learning);
}
