#include "ui/mines/dialogs/stats_pages.h"

#include "base/language.h"
#include "base/text.h"
#include "tui/widgets/table.h"
#include "ui/mines/dialogs/stats_charts.h"

enum {
    CHART_GAP = 3,
    CHART_WIDTH_MIN = 44,
    FIGURES_ROW = 2,
    NARROW_FIGURES = 4, /* in the first of two tables */
    COUNT_WIDTH = 7,
    BESTS = FIGURE_COUNT - FIGURE_BEST_SPEED,
    BESTS_WIDTH = 22, /* beside the top ten */
};

struct stats_layout stats_pages_layout(int width, int height)
{
    enum { NARROW_PAGE = 10 };
    const int gaps = height >= STATS_HEIGHT_TALL + 2 ? 2 : 0; /* around the rolling figures */
    const int page = STATS_PAGE_ROW + gaps - (height < STATS_HEIGHT);

    if (width < STATS_WIDTH)
        return (struct stats_layout){ true, NARROW_PAGE - 2, NARROW_PAGE,
                                      NARROW_PAGE + TOP_TEN_ROWS + BESTS };
    return (struct stats_layout){ false, STATS_PAGE_ROW + gaps - 2, page,
                                  page - gaps + TOP_TEN_ROWS };
}

/* The top ten with its titles. The bests stand beside it, or under it in a narrow body. */
static struct rect top_ten_place_in(int width, int height)
{
    const struct stats_layout layout = stats_pages_layout(width, height);

    if (layout.narrow)
        return (struct rect){ 0, layout.page, width, TOP_TEN_ROWS };
    return (struct rect){ (width - STATS_WIDTH) / 2, layout.page, STATS_WIDTH - BESTS_WIDTH,
                          TOP_TEN_ROWS };
}

/* The figures whose values stand under their labels are a table, or two in a narrow body. */
static struct rect table_figure_place(const struct stats_view *view, enum stats_figure figure,
                                      int width)
{
    const bool narrow = width < STATS_WIDTH, second = (int)figure >= NARROW_FIGURES;
    struct table_layout table = { 0 };
    struct rect places[TABLE_COLUMNS_MAX];

    for (enum stats_figure i = 0; i < FIGURE_LATEST; i++) {
        const int cell_width = text_width(stats_figure(i, &view->tally, view->table).text);

        if (!narrow || ((int)i >= NARROW_FIGURES) == second)
            table.columns[i] = (struct table_column){
                .title = language_text(stats_figure_words[i].label),
                .width = max_int(cell_width, i <= FIGURE_WINS ? COUNT_WIDTH : 0),
            };
    }
    table_find_columns(
        &table, (struct rect){ 1, FIGURES_ROW + 2 * (narrow && second), width - 2, 1 }, places);
    return places[figure];
}

/* The place of a label and the value beside it. */
static struct rect line_figure_place(const struct stats_view *view, enum stats_figure figure,
                                     int width, int height)
{
    const struct stats_layout layout = stats_pages_layout(width, height);
    const struct rect table = top_ten_place_in(width, height);
    const int best = (int)figure - FIGURE_BEST_SPEED, rolling = figure == FIGURE_ROLLING;
    const int needed = text_width(language_text(stats_figure_words[figure].label)) + 2 +
                       text_width(stats_figure(figure, &view->tally, view->table).text);

    if (layout.narrow)
        return (struct rect){ 1,
                              best >= 0 ? table.y + table.h + best : layout.page_tabs - 2 + rolling,
                              width - 2, 1 };
    if (best >= 0)
        return (struct rect){ table.x + table.w + 2, table.y + 1 + best, BESTS_WIDTH - 3, 1 };

    const int midway = (FIGURES_ROW + 1 + layout.page_tabs) / 2;
    return (struct rect){ rolling ? width - 1 - needed : 2, midway, needed, 1 };
}

struct rect stats_pages_figure_place(const struct stats_view *view, enum stats_figure figure,
                                     int width, int height)
{
    if (figure < FIGURE_LATEST)
        return table_figure_place(view, figure, width);

    struct rect place = line_figure_place(view, figure, width, height);
    place.w = text_width(language_text(stats_figure_words[figure].label));
    return place;
}

static void draw_figures(const struct stats_view *view, const struct canvas *canvas,
                         struct rect body)
{
    const enum stats_figure end = view->page == PAGE_TOP_TEN ? FIGURE_COUNT : FIGURE_BEST_SPEED;

    for (enum stats_figure figure = 0; figure < end; figure++) {
        const bool under = figure < FIGURE_LATEST;
        const struct rect place = under ? table_figure_place(view, figure, body.w)
                                        : line_figure_place(view, figure, body.w, body.h);

        canvas_line(canvas, rect_moved(place, body.x, body.y + under),
                    under ? ALIGN_CENTRE : ALIGN_RIGHT, canvas_ink(canvas, ROLE_PANEL_TITLE),
                    stats_figure(figure, &view->tally, view->table).text);
    }
}

enum align stats_pages_column_align(enum listing_order column)
{
    return column >= ORDER_TIME ? ALIGN_RIGHT : ALIGN_LEFT;
}

static struct table_layout games_table(void)
{
    static const int drop_orders[ORDER_COUNT] = {
        [ORDER_IOE] = 1, [ORDER_BBBV] = 2, [ORDER_SPEED] = 3
    };
    struct table_layout table = { 0 };

    for (enum listing_order column = 0; column < ORDER_COUNT; column++)
        table.columns[column] =
            (struct table_column){ .title = language_text(stats_column_words(column).label),
                                   .align = stats_pages_column_align(column),
                                   .width = stats_column_width(column),
                                   .drop_order = drop_orders[column] };
    return table;
}

static void draw_game(const struct canvas *canvas, struct rect rect, struct ink ink,
                      const struct history_game *game)
{
    const struct table_layout table = games_table();
    struct stats_cell cells[ORDER_COUNT];
    const char *texts[ORDER_COUNT];

    for (enum listing_order column = 0; column < ORDER_COUNT; column++) {
        cells[column] = stats_column(column, game);
        texts[column] = cells[column].text;
    }
    table_draw_row(&table, canvas, rect_inset(rect, 1, 0),
                   game->result == HISTORY_WON ? ink_styled(ink, STYLE_BOLD) : ink, texts);
}

int stats_pages_rows(const struct stats_view *view)
{
    if (view->page == PAGE_TOP_TEN)
        return view->table->count;
    return view->page == PAGE_GAMES ? view->listing.count : 0;
}

/* Past games has its filter and its order above the titles, in two rows if the body is narrow. */
struct rect stats_pages_list_place(const struct stats_view *view, int width, int height)
{
    const struct stats_layout layout = stats_pages_layout(width, height);
    const struct rect table = top_ten_place_in(width, height);
    const int top = layout.page + 2 + layout.narrow;

    if (view->page == PAGE_TOP_TEN)
        return (struct rect){ table.x, table.y + 1, table.w, TOP_TEN };
    return (struct rect){ 0, top, width, height - top };
}

struct rect stats_pages_column_place(const struct stats_view *view, enum listing_order column,
                                     int width, int height)
{
    const struct table_layout table = games_table();
    struct rect list = stats_pages_list_place(view, width, height);
    struct rect places[TABLE_COLUMNS_MAX];

    list.w -= view->listing.count > list.h; /* for the scroll bar */
    table_find_columns(&table, rect_inset(rect_row(list, -1), 1, 0), places);
    return places[column];
}

static void draw_message(const struct canvas *canvas, struct rect rect, const char *text)
{
    canvas_paragraph(canvas, rect_centred(rect, rect.w, paragraph_rows(text, rect.w)), ALIGN_CENTRE,
                     canvas_ink(canvas, ROLE_PANEL_QUIET), text);
}

static void draw_charts(const struct stats_view *view, const struct canvas *canvas,
                        struct rect rect, bool times, bool histogram)
{
    if (!view->tally.time_count) {
        draw_message(canvas, rect,
                     view->tally.wins ? _("Only ranked wins are charted.")
                                      : _("Win a game, and its time is charted here."));
        return;
    }
    if (times && histogram)
        rect.w = (rect.w - CHART_GAP) / 2;
    if (times)
        stats_charts_draw_times(canvas, rect, &view->tally);
    if (histogram)
        stats_charts_draw_histogram(canvas, rect_moved(rect, times ? rect.w + CHART_GAP : 0, 0),
                                    &view->tally);
}

static void draw_top_ten(const struct stats_view *view, const struct canvas *canvas,
                         struct rect body, struct rect page)
{
    const struct rect table = rect_moved(top_ten_place_in(body.w, body.h), body.x, body.y);
    const struct rect below = { page.x, page.y + TOP_TEN_ROWS + 1, page.w,
                                page.h - TOP_TEN_ROWS - 1 };
    bool paused = false;

    top_ten_table_draw(canvas, table, view->table, view->marked, NULL);
    for (int i = 0; i < view->table->count; i++)
        paused |= view->table->rows[i].interrupted;
    if (paused && body.w >= STATS_WIDTH)
        canvas_printf(canvas, table.x + table.w + 2, table.y + TOP_TEN,
                      canvas_ink(canvas, ROLE_PANEL_QUIET), _("%s paused or resumed"),
                      TOP_TEN_PAUSED_MARK);
    if (STATS_PAGE_ROW + page.h >= STATS_HEIGHT_TALL)
        draw_charts(view, canvas, below, true, page.w >= 2 * CHART_WIDTH_MIN + CHART_GAP);
}

void stats_pages_draw(const struct stats_view *view, const struct canvas *canvas, struct rect body)
{
    const struct stats_layout layout = stats_pages_layout(body.w, body.h);
    const struct rect page = { body.x, body.y + layout.page, body.w, body.h - layout.page };

    draw_figures(view, canvas, body);
    if (view->page == PAGE_TOP_TEN)
        draw_top_ten(view, canvas, body, page);
    else if (view->page == PAGE_GAMES && view->listing.count == 0)
        draw_message(canvas, page,
                     view->tally.count ? _("No games of this kind.") : _("No games yet."));
    else if (view->page != PAGE_GAMES)
        draw_charts(view, canvas, page, view->page == PAGE_TIMES, view->page == PAGE_HISTOGRAM);
}

void stats_pages_draw_row(void *owner, const struct canvas *canvas, struct rect rect,
                          struct ink ink, int index)
{
    const struct stats_view *view = owner;

    if (view->page == PAGE_GAMES)
        draw_game(canvas, rect, ink, view->listing.rows[index].game);
    else
        top_ten_table_draw_row(canvas, rect, ink, view->table, index, view->marked, NULL);
}
