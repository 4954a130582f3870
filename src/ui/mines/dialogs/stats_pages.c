#include "ui/mines/dialogs/stats_pages.h"

#include <stdio.h>
#include <time.h>

#include "base/message.h"
#include "base/text.h"
#include "tui/widgets/table.h"
#include "ui/mines/dialogs/stats_charts.h"

enum {
    CHART_GAP = 3,
    CHART_WIDTH_MIN = 44,
    CELL_SIZE = 40,
    NARROW_FIGURES = 4, /* in the first of two tables */
    LONG_MS = 10000000  /* a longer time has no room for decimals */
};

/* Columns of digits have fixed widths, so that a long history need not be measured. */
enum {
    COUNT_WIDTH = 7,
    DATE_WIDTH = 16,
    BOARD_WIDTH = 9,
    TIME_WIDTH = 8,
    BBBV_WIDTH = 7,
    RATIO_WIDTH = 5
};

/* Indexed by result, and then by whether the game was ranked. */
static const char *const results[][2] = {
    [HISTORY_WON] = { "Won unranked", "Won" },
    [HISTORY_LOST] = { "Lost", "Lost" },
    [HISTORY_ABANDONED] = { "Abandoned", "Abandoned" },
};

static void write_seconds(char *cell, int64_t ms)
{
    snprintf(cell, CELL_SIZE, "%.*f", ms < LONG_MS ? 3 : 0, (double)ms / 1000);
}

/* Leaves the cell as it is if there is nothing to divide by. */
static void write_ratio(char *cell, double part, double whole)
{
    if (whole > 0)
        snprintf(cell, CELL_SIZE, "%.*f", part < 99.99 * whole ? 2 : 0, part / whole);
}

/* Draws the columns from `first` up to `end` in two rows: their titles and their cells. */
static void draw_figure_columns(struct table_layout table, const char *const *cells, int first,
                                int end, const struct canvas *canvas, struct rect rect)
{
    for (int i = 0; i < TABLE_COLUMNS_MAX; i++) {
        if (i < first || i >= end)
            table.columns[i].title = NULL;
    }
    table_fit(&table, cells);
    table_draw_row(&table, canvas, rect, canvas_ink(canvas, ROLE_PANEL_QUIET), NULL);
    table_draw_row(&table, canvas, rect_row(rect, 1), canvas_ink(canvas, ROLE_PANEL_TITLE), cells);
}

/* Two rows, or four in a narrow body. The top ten may hold a better time than the history does. */
static void draw_figures(const struct stats_view *view, const struct canvas *canvas,
                         struct rect rect)
{
    const struct tally *tally = &view->tally;
    const struct top_ten *top_ten = view->table;
    char games[CELL_SIZE], wins[CELL_SIZE], streak[CELL_SIZE], best_streak[CELL_SIZE];
    char rate[CELL_SIZE] = "-", best[CELL_SIZE] = "-", mean[CELL_SIZE] = "-";
    const char *const cells[] = { games, wins, rate, streak, best_streak, best, mean };
    struct table_layout table = { {
        { .title = "Games", .align = ALIGN_CENTRE, .width = COUNT_WIDTH },
        { .title = "Wins", .align = ALIGN_CENTRE, .width = COUNT_WIDTH },
        { .title = "Win rate", .align = ALIGN_CENTRE },
        { .title = "Streak", .align = ALIGN_CENTRE },
        { .title = "Best streak", .align = ALIGN_CENTRE },
        { .title = "Best time", .align = ALIGN_CENTRE },
        { .title = "Mean time", .align = ALIGN_CENTRE },
    } };

    snprintf(games, CELL_SIZE, "%d", tally->played);
    snprintf(wins, CELL_SIZE, "%d", tally->wins);
    snprintf(streak, CELL_SIZE, "%d", tally->streak);
    snprintf(best_streak, CELL_SIZE, "%d", tally->best_streak);
    if (tally->played)
        snprintf(rate, CELL_SIZE, "%.1f%%", 100.0 * tally->wins / tally->played);
    if (tally->time_count) {
        write_seconds(best, tally->best);
        write_seconds(mean, tally->mean);
    }
    if (top_ten && top_ten->count && (!tally->time_count || top_ten->rows[0].ms < tally->best))
        write_seconds(best, top_ten->rows[0].ms);

    const int split = rect.w < STATS_WIDTH ? NARROW_FIGURES : COUNT_OF(cells);
    rect = rect_inset(rect, 1, 0);
    draw_figure_columns(table, cells, 0, split, canvas, rect);
    if (split < COUNT_OF(cells))
        draw_figure_columns(table, cells, split, COUNT_OF(cells), canvas, rect_row(rect, 2));
}

/* One row of the table of past games, or its titles if `cells` is NULL. */
static void draw_games_row(const struct stats_view *view, const struct canvas *canvas,
                           struct rect rect, struct ink ink, const char *const *cells)
{
    int result_width = 0;

    for (int i = 0; i < COUNT_OF(results); i++)
        result_width =
            max_int(result_width, max_int(text_width(results[i][0]), text_width(results[i][1])));

    const struct table_layout table = { {
        { .title = "Date", .width = DATE_WIDTH },
        { .title = view->level == LEVEL_CUSTOM ? "Board" : NULL,
          .width = BOARD_WIDTH,
          .drop_order = 4 },
        { .title = "Result", .width = result_width },
        { .title = "Seconds", .align = ALIGN_RIGHT, .width = TIME_WIDTH },
        { .title = "3BV", .align = ALIGN_RIGHT, .width = BBBV_WIDTH, .drop_order = 2 },
        { .title = "3BV/s", .align = ALIGN_RIGHT, .width = RATIO_WIDTH, .drop_order = 3 },
        { .title = "IOE", .align = ALIGN_RIGHT, .width = RATIO_WIDTH, .drop_order = 1 },
    } };
    table_draw_row(&table, canvas, rect_inset(rect, 1, 0), ink, cells);
}

static void draw_game(const struct stats_view *view, const struct canvas *canvas, struct rect rect,
                      struct ink ink, const struct history_game *game)
{
    const bool won = game->result == HISTORY_WON;
    const char *result =
        won && game->together ? "Won together" : results[game->result][game->ranked];
    const time_t ended = (time_t)game->date;
    char board[CELL_SIZE], seconds[CELL_SIZE], bbbv[CELL_SIZE];
    char date[CELL_SIZE] = "?", speed[CELL_SIZE] = "-", ioe[CELL_SIZE] = "-";
    const char *const cells[] = { date, board, result, seconds, bbbv, speed, ioe };
    struct tm local;

    if (localtime_r(&ended, &local))
        strftime(date, CELL_SIZE, "%Y-%m-%d %H:%M", &local);
    snprintf(board, CELL_SIZE, "%dx%dx%d", game->size.width, game->size.height, game->size.mines);
    if (text_width(board) > BOARD_WIDTH)
        snprintf(board, CELL_SIZE, "%dx%d", game->size.width, game->size.height);
    write_seconds(seconds, game->ms);
    snprintf(bbbv, CELL_SIZE, "%d/%d", game->solved, game->bbbv);
    if (won || text_width(bbbv) > BBBV_WIDTH)
        snprintf(bbbv, CELL_SIZE, "%d", game->bbbv);
    write_ratio(speed, game->solved, (double)game->ms / 1000);
    write_ratio(ioe, game->solved, game->clicks);
    draw_games_row(view, canvas, rect, won ? ink_styled(ink, STYLE_BOLD) : ink, cells);
}

struct stats_layout stats_pages_layout(int width, int height)
{
    if (width < STATS_WIDTH)
        return (struct stats_layout){ .narrow = true, .figures = 1, .page_tabs = 6, .page = 8 };
    return (struct stats_layout){ .figures = 2,
                                  .page_tabs = 5,
                                  .page = STATS_PAGE_ROW - (height < STATS_HEIGHT) };
}

int stats_pages_rows(const struct stats_view *view)
{
    if (view->page == PAGE_TOP_TEN)
        return view->table ? view->table->count : 0;
    return view->page == PAGE_GAMES ? view->tally.count : 0;
}

struct rect stats_pages_list_place(const struct stats_view *view, int width, int height)
{
    const int top = stats_pages_layout(width, height).page + 1;
    const int table_width = min_int(width, STATS_WIDTH);

    if (view->page == PAGE_TOP_TEN)
        return (struct rect){ (width - table_width) / 2, top, table_width, TOP_TEN };
    return (struct rect){ 0, top, width, height - top };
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
                     view->tally.wins ? "Only ranked wins are charted."
                                      : "Win a game, and its time is charted here.");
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
                         struct rect page)
{
    const struct rect below = { page.x, page.y + TOP_TEN_ROWS + 1, page.w,
                                page.h - TOP_TEN_ROWS - 1 };

    if (!view->table) {
        draw_message(canvas, page, "Custom boards have no top ten. See Past games.");
        return;
    }
    top_ten_table_draw(canvas, rect_centred(page, min_int(page.w, STATS_WIDTH), page.h),
                       view->table, view->marked, NULL);
    if (STATS_PAGE_ROW + page.h >= STATS_HEIGHT_TALL)
        draw_charts(view, canvas, below, true, page.w >= 2 * CHART_WIDTH_MIN + CHART_GAP);
}

static void draw_games(const struct stats_view *view, const struct canvas *canvas, struct rect page)
{
    if (!view->tally.count) {
        draw_message(canvas, page, "No games yet.");
        return;
    }
    page.w -= view->tally.count >= page.h; /* for the scroll bar */
    draw_games_row(view, canvas, page, canvas_ink(canvas, ROLE_PANEL_QUIET), NULL);
}

static void draw_footnote(const struct stats_view *view, const struct canvas *canvas,
                          struct rect rect)
{
    const struct tally *tally = &view->tally;
    struct message note = { "" };

    if (view->level == LEVEL_CUSTOM && tally->time_count)
        message_set(&note, "Times are for %dx%d with %d mines, the size last won.",
                    tally->timed_size.width, tally->timed_size.height, tally->timed_size.mines);
    else if (view->page == PAGE_GAMES && view->damaged)
        message_set(&note,
                    view->damaged == 1 ? "Left out: %d damaged line of the history."
                                       : "Left out: %d damaged lines of the history.",
                    view->damaged);
    canvas_line(canvas, rect, ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_QUIET), note.text);
}

void stats_pages_draw(const struct stats_view *view, const struct canvas *canvas, struct rect body)
{
    const struct stats_layout layout = stats_pages_layout(body.w, body.h);
    const struct rect page = { body.x, body.y + layout.page, body.w, body.h - layout.page };

    draw_figures(view, canvas, rect_row(body, layout.figures));
    draw_footnote(view, canvas, rect_row(body, layout.page_tabs - 1));
    if (view->page == PAGE_TOP_TEN)
        draw_top_ten(view, canvas, page);
    else if (view->page == PAGE_GAMES)
        draw_games(view, canvas, page);
    else
        draw_charts(view, canvas, page, view->page == PAGE_TIMES, view->page == PAGE_HISTOGRAM);
}

void stats_pages_draw_row(void *owner, const struct canvas *canvas, struct rect rect,
                          struct ink ink, int index)
{
    const struct stats_view *view = owner;

    if (view->page == PAGE_GAMES)
        draw_game(view, canvas, rect, ink, view->tally.games[index]);
    else
        top_ten_table_draw_row(canvas, rect, ink, view->table, index, view->marked, NULL);
}
