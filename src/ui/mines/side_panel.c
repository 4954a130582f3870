#include "ui/mines/side_panel.h"

#include <stdarg.h>

#include "base/message.h"
#include "base/text.h"
#include "mines/metrics.h"
#include "ui/mines/words.h"

enum { RESULT_WIDTH = 5, FIGURE_WIDTH = 10 }; /* the columns on each side of a past game's bar */
enum { BAR_WIDTH_MIN = 4 };

/* The rows of the panel that have yet to be written. */
struct page {
    const struct canvas *canvas;
    struct rect rest;
};

/* An empty row once the page is full. */
static struct rect next_row(struct page *page)
{
    const struct rect row = { page->rest.x, page->rest.y, page->rest.w, page->rest.h > 0 };

    page->rest.y++;
    page->rest.h--;
    return row;
}

static void put(const struct canvas *canvas, struct rect row, enum align align, enum role role,
                const char *text)
{
    if (!rect_empty(row))
        canvas_line(canvas, row, align, canvas_ink(canvas, role), text);
}

/* A value that does not fit beside its label goes below it. */
static void add_figure(struct page *page, const char *label, const char *format, ...)
    PRINTF_LIKE(3, 4);

static void add_figure(struct page *page, const char *label, const char *format, ...)
{
    struct rect row = next_row(page);
    struct message value;
    va_list arguments;

    va_start(arguments, format);
    message_vset(&value, format, arguments);
    va_end(arguments);
    put(page->canvas, row, ALIGN_LEFT, ROLE_DESK_QUIET, label);
    if (text_width(label) + text_width(value.text) >= row.w)
        row = next_row(page);
    put(page->canvas, row, ALIGN_RIGHT, ROLE_DESK, value.text);
}

static void draw_bar(const struct canvas *canvas, struct rect row, int percent, enum role role)
{
    canvas_fill(canvas, row, canvas_ink(canvas, ROLE_DESK_LINE), canvas_glyph(canvas, "─", "-"));
    row.w = row.w * percent / 100;
    canvas_fill(canvas, row, canvas_ink(canvas, role), canvas_glyph(canvas, "━", "="));
}

static int percent_cleared(const struct mines_game *game)
{
    const int safe = mines_size_cells(game->size) - game->size.mines;

    return game->state == MINES_WON ? 100 : 100 * game->opened / max_int(safe, 1);
}

/* Open cells a second, as of the last move, so that waiting changes nothing on the screen. */
static struct message pace_of(const struct mines_session *session)
{
    const int64_t ms = session->step_count ? session->steps[session->step_count - 1].time : 0;
    struct message pace = { "-" };

    if (ms >= 1000)
        message_set(&pace, "%.1f cells/s", session->game.opened * 1000.0 / (double)ms);
    return pace;
}

static struct message board_of(const struct mines_session *session)
{
    const struct mines_size size = session->game.size;
    struct message board;

    message_set(&board, size.mines == 1 ? "%dx%d, %d mine" : "%dx%d, %d mines", size.width,
                size.height, size.mines);
    return board;
}

static struct message title_of(const struct mines_session *session)
{
    struct message title;

    message_set(&title, session->no_guess ? "%s, no-guess" : "%s",
                mines_level_titles[mines_level_of(session->game.size)]);
    return title;
}

static void add_paragraph(struct page *page, enum role role, const char *text)
{
    const int rows = paragraph_rows(text, page->rest.w);

    canvas_paragraph(page->canvas, page->rest, ALIGN_LEFT, canvas_ink(page->canvas, role), text);
    page->rest.y += rows;
    page->rest.h -= rows;
}

static void add_metrics(struct page *page, const struct mines_session *session)
{
    const struct mines_metrics metrics = mines_metrics_of(session, 0);

    if (metrics.solved == metrics.bbbv)
        add_figure(page, "3BV", "%d", metrics.bbbv);
    else
        add_figure(page, "3BV", "%d/%d", metrics.solved, metrics.bbbv);
    add_figure(page, "3BV/s", "%.2f", mines_metrics_speed(&metrics));
    add_figure(page, "IOE", "%.2f", mines_metrics_ioe(&metrics));
    add_figure(page, metrics.no_flag ? "Clicks, NF" : "Clicks", "%d+%d+%d", metrics.left,
               metrics.right, metrics.chord);
    if (metrics.state == MINES_LOST && metrics.solved > 0)
        add_figure(page, "Est.", "%.1f s", (double)mines_metrics_estimate(&metrics) / 1000);
}

static void add_past_game(struct page *page, const struct history_game *game)
{
    static const char *const results[] = {
        [HISTORY_WON] = "Won", [HISTORY_LOST] = "Lost", [HISTORY_ABANDONED] = "Left"
    };
    const bool won = game->result == HISTORY_WON;
    const int percent = won ? 100 : (int)(100LL * game->solved / max_int(game->bbbv, 1));
    struct rect bar = { page->rest.x + RESULT_WIDTH, page->rest.y, page->rest.w - RESULT_WIDTH, 1 };
    struct message figure;

    if (won)
        message_set(&figure, "%.2f s", (double)game->ms / 1000);
    else
        message_set(&figure, "3BV %d/%d", game->solved, game->bbbv);
    bar.w -= max_int(FIGURE_WIDTH, text_width(figure.text) + 1);
    if (bar.w >= BAR_WIDTH_MIN)
        draw_bar(page->canvas, bar, min_int(percent, 100),
                 won ? ROLE_DESK_ACCENT : ROLE_DESK_QUIET);
    add_figure(page, results[game->result], "%s", figure.text);
}

static void add_past(struct page *page, const struct recent_summary *recent)
{
    if (recent->best > 0)
        add_figure(page, "Best time", "%.2f s", (double)recent->best / 1000);
    else
        add_figure(page, "Best time", "-");
    if (recent->played > 0)
        add_figure(page, "Wins", "%d of %d", recent->wins, recent->played);
    next_row(page);
    if (page->rest.h < 2)
        return;
    put(page->canvas, next_row(page), ALIGN_LEFT, ROLE_DESK_STRONG, "Recent games");
    if (recent->known && recent->count == 0)
        put(page->canvas, next_row(page), ALIGN_LEFT, ROLE_DESK_QUIET, "None yet");
    for (int i = 0; i < recent->count && page->rest.h > 0; i++)
        add_past_game(page, &recent->games[i]);
}

void side_panel_draw(const struct canvas *canvas, struct rect rect,
                     const struct mines_session *session, const struct recent_summary *recent)
{
    const int cleared = percent_cleared(&session->game);
    struct page page = { canvas, rect };

    add_paragraph(&page, ROLE_DESK_STRONG, title_of(session).text);
    add_paragraph(&page, ROLE_DESK_QUIET, board_of(session).text);
    draw_bar(canvas, next_row(&page), cleared, ROLE_DESK_ACCENT);
    add_figure(&page, "Cleared", "%d%%", cleared);
    if (mines_game_over(&session->game)) {
        add_metrics(&page, session);
    } else {
        add_figure(&page, "Pace", "%s", pace_of(session).text);
        add_figure(&page, "Clicks", "%d", session->step_count);
    }
    next_row(&page);
    add_past(&page, recent);
}

void side_panel_draw_caption(const struct canvas *canvas, struct rect row,
                             const struct mines_session *session)
{
    const struct message board = board_of(session), pace = pace_of(session);

    canvas_fill(canvas, rect_inset(row, -1, 0), canvas_ink(canvas, ROLE_DESK_QUIET), " ");

    const int x = canvas_text(canvas, row.x, row.y, canvas_ink(canvas, ROLE_DESK_STRONG),
                              title_of(session).text) +
                  1;
    const int room = row.x + row.w - x - text_width(board.text) - 2;
    struct message figures;

    canvas_text(canvas, x, row.y, canvas_ink(canvas, ROLE_DESK_QUIET), board.text);
    message_set(&figures, "%d%% cleared  %s", percent_cleared(&session->game), pace.text);
    if (pace.text[0] == '-' || text_width(figures.text) > room)
        message_set(&figures, "%d%% cleared", percent_cleared(&session->game));
    if (text_width(figures.text) <= room)
        put(canvas, row, ALIGN_RIGHT, ROLE_DESK_QUIET, figures.text);
}
