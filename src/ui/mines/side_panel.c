#include "ui/mines/side_panel.h"

#include "base/language.h"
#include "base/message.h"
#include "base/text.h"
#include "ui/mines/words.h"

enum { RESULT_WIDTH = 5, FIGURE_WIDTH = 10 }; /* the columns on each side of a past game's bar */
enum { BAR_WIDTH_MIN = 4 };
enum { MARGIN_FIGURE_ROWS = 3 }; /* a label, its value and a gap */

static const struct measure_words no_flag_words = {
    N_("Clicks, NF"), N_("Left + right + chord clicks; NF means that no flag was placed")
};
static const struct measure_words best_words = {
    N_("Best time"), N_("The fastest ranked win at this size and under these rules")
};
static const struct measure_words wins_words = {
    N_("Wins"), N_("Games won without help, of those played on an unknown board")
};

/* The panel while it is being laid out. */
struct page {
    const struct canvas *canvas;       /* NULL if it is only measured */
    struct rect rest;                  /* the rows that have yet to be written */
    int sought;                        /* a row of the screen */
    const struct measure_words *found; /* the figure in that row */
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
    if (canvas && !rect_empty(row))
        canvas_line(canvas, row, align, canvas_ink(canvas, role), text);
}

/* A value that does not fit beside its label goes below it. */
static void add_row(struct page *page, const char *label, const char *value)
{
    struct rect row = next_row(page);

    put(page->canvas, row, ALIGN_LEFT, ROLE_DESK_QUIET, label);
    if (text_width(label) + text_width(value) >= row.w)
        row = next_row(page);
    put(page->canvas, row, ALIGN_RIGHT, ROLE_DESK, value);
}

static void add_figure(struct page *page, const struct measure_words *words, const char *value)
{
    const int top = page->rest.y;

    add_row(page, language_text(words->label), value);
    if (page->sought >= top && page->sought < page->rest.y)
        page->found = words;
}

static void draw_bar(const struct canvas *canvas, struct rect row, int percent, enum role role)
{
    if (!canvas)
        return;
    canvas_fill(canvas, row, canvas_ink(canvas, ROLE_DESK_LINE), canvas_glyph(canvas, "─", "-"));
    row.w = row.w * percent / 100;
    canvas_fill(canvas, row, canvas_ink(canvas, role), canvas_glyph(canvas, "━", "="));
}

static struct message title_of(const struct mines_session *session)
{
    return mines_words_level(mines_category_of_session(session));
}

static void add_paragraph(struct page *page, enum role role, const char *text)
{
    const int rows = paragraph_rows(text, page->rest.w);

    if (page->canvas)
        canvas_paragraph(page->canvas, page->rest, ALIGN_LEFT, canvas_ink(page->canvas, role),
                         text);
    page->rest.y += rows;
    page->rest.h -= rows;
}

/* To save rows, NF shares one, and at the end the bar alone shows the progress. */
static void add_game(struct page *page, const struct measures *measures)
{
    const struct mines_game *game = &measures->session->game;

    add_paragraph(page, ROLE_DESK_STRONG, title_of(measures->session).text);
    add_paragraph(page, ROLE_DESK_QUIET, mines_words_board(game->size).text);
    draw_bar(page->canvas, next_row(page), measures_cleared(game), ROLE_DESK_ACCENT);
    for (enum measure measure = 0; measure < MEASURE_COUNT; measure++) {
        const struct message value = measures_value(measures, measure);
        const bool no_flag =
            measure == MEASURE_CLICKS && measures->over && measures->metrics.no_flag;

        if (value.text[0] && measure != MEASURE_NO_FLAG &&
            !(measure == MEASURE_CLEARED && measures->over))
            add_figure(page, no_flag ? &no_flag_words : &measure_words[measure], value.text);
    }
}

static void add_past_game(struct page *page, const struct history_game *game)
{
    static const char *const results[] = { [HISTORY_WON] = NC_("a game of Minesweeper", "Won"),
                                           [HISTORY_LOST] = NC_("a game of Minesweeper", "Lost"),
                                           [HISTORY_ABANDONED] =
                                               NC_("a game of Minesweeper", "Left") };
    const bool won = game->result == HISTORY_WON;
    const int percent = won ? 100 : (int)(100LL * game->solved / max_int(game->bbbv, 1));
    struct rect bar = { page->rest.x + RESULT_WIDTH, page->rest.y, page->rest.w - RESULT_WIDTH, 1 };
    struct message figure;

    if (won)
        message_set(&figure, _("%.2f s"), (double)game->ms / 1000);
    else
        message_set(&figure, _("3BV %d/%d"), game->solved, game->bbbv);
    bar.w -= max_int(FIGURE_WIDTH, text_width(figure.text) + 1);
    if (bar.w >= BAR_WIDTH_MIN)
        draw_bar(page->canvas, bar, min_int(percent, 100),
                 won ? ROLE_DESK_ACCENT : ROLE_DESK_QUIET);
    add_row(page, language_text(results[game->result]), figure.text);
}

static void add_past(struct page *page, const struct recent_summary *recent)
{
    struct message value = { "-" };

    next_row(page);
    if (recent->best > 0)
        message_set(&value, _("%.2f s"), (double)recent->best / 1000);
    add_figure(page, &best_words, value.text);
    message_set(&value, _("%d of %d"), recent->wins, recent->played);
    if (recent->played > 0)
        add_figure(page, &wins_words, value.text);
    next_row(page);
    if (page->rest.h < 2)
        return;
    put(page->canvas, next_row(page), ALIGN_LEFT, ROLE_DESK_STRONG, _("Recent games"));
    if (recent->known && recent->count == 0)
        put(page->canvas, next_row(page), ALIGN_LEFT, ROLE_DESK_QUIET, _("None yet"));
    for (int i = 0; i < recent->count && page->rest.h > 0; i++)
        add_past_game(page, &recent->games[i]);
}

void side_panel_draw(const struct canvas *canvas, struct rect rect, const struct measures *measures,
                     const struct recent_summary *recent)
{
    struct page page = { .canvas = canvas, .rest = rect };

    add_game(&page, measures);
    add_past(&page, recent);
}

bool side_panel_holds(struct rect rect, const struct measures *measures)
{
    struct page page = { .rest = rect };

    if (rect_empty(rect))
        return false;
    add_game(&page, measures);
    return page.rest.h >= 0;
}

const struct measure_words *side_panel_figure_at(struct rect rect, const struct measures *measures,
                                                 const struct recent_summary *recent, int y)
{
    struct page page = { .rest = rect, .sought = y };

    add_game(&page, measures);
    add_past(&page, recent);
    return page.found;
}

struct rect side_panel_margin(const struct mines_layout *layout)
{
    const int rows = (MEASURE_COUNT - MEASURE_ZINI) * MARGIN_FIGURE_ROWS - 1;
    struct rect margin = { layout->inside.x + layout->inside.w + 1, layout->cells.y, 0, rows };

    for (enum measure measure = MEASURE_ZINI; measure < MEASURE_COUNT; measure++)
        margin.w = max_int(margin.w, text_width(language_text(measure_words[measure].label)));

    const bool fits =
        margin.x + margin.w <= layout->room.x + layout->room.w && rows <= layout->cells.h;
    return fits && !layout->plain && rect_empty(layout->panel) ? margin : (struct rect){ 0 };
}

void side_panel_draw_margin(const struct canvas *canvas, struct rect margin,
                            const struct measures *measures)
{
    int y = 0;

    for (enum measure measure = MEASURE_ZINI; measure < MEASURE_COUNT; measure++) {
        put(canvas, rect_row(margin, y), ALIGN_RIGHT, ROLE_DESK_QUIET,
            language_text(measure_words[measure].label));
        put(canvas, rect_row(margin, y + 1), ALIGN_RIGHT, ROLE_DESK,
            measures_value(measures, measure).text);
        y += MARGIN_FIGURE_ROWS;
    }
}

const struct measure_words *side_panel_margin_figure_at(struct rect margin, int y)
{
    return &measure_words[MEASURE_ZINI + (y - margin.y) / MARGIN_FIGURE_ROWS];
}

void side_panel_draw_caption(const struct canvas *canvas, struct rect row,
                             const struct measures *measures)
{
    const struct mines_session *session = measures->session;
    const struct message board = mines_words_board(session->game.size);
    const struct message pace = measures_value(measures, MEASURE_PACE);

    canvas_fill(canvas, rect_inset(row, -1, 0), canvas_ink(canvas, ROLE_DESK_QUIET), " ");

    const int x = canvas_text(canvas, row.x, row.y, canvas_ink(canvas, ROLE_DESK_STRONG),
                              title_of(session).text) +
                  1;
    const int room = row.x + row.w - x - text_width(board.text) - 2;
    struct message figures;

    canvas_text(canvas, x, row.y, canvas_ink(canvas, ROLE_DESK_QUIET), board.text);
    message_set(&figures, _("%d%% cleared"), measures_cleared(&session->game));
    if (pace.text[0] && pace.text[0] != '-' &&
        text_width(figures.text) + 2 + text_width(pace.text) <= room)
        message_set(&figures, "%s  %s", figures.text, pace.text);
    if (text_width(figures.text) <= room)
        put(canvas, row, ALIGN_RIGHT, ROLE_DESK_QUIET, figures.text);
}
