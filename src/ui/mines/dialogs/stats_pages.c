#include "ui/mines/dialogs/stats_pages.h"

#include "base/buffer.h"
#include "ui/mines/dialogs/past.h"
#include "ui/mines/dialogs/stats_charts.h"

enum { CHART_GAP = 3, CHART_WIDTH_MIN = 44 };

int sheet_rows(const struct sheet *sheet)
{
    if (sheet->page == PAGE_TOP_TEN)
        return sheet->table ? sheet->table->count : 0;
    return sheet->page == PAGE_GAMES ? sheet->tally.count : 0;
}

struct rect sheet_list_place(const struct sheet *sheet, int width, int height)
{
    if (sheet->page == PAGE_TOP_TEN)
        return (struct rect){ (width - SHEET_WIDTH) / 2, SHEET_PAGE_ROW + 1, SHEET_WIDTH, TOP_TEN };
    return (struct rect){ 0, SHEET_PAGE_ROW + 1, width, height - SHEET_PAGE_ROW - 1 };
}

static void draw_message(const struct canvas *canvas, struct rect rect, const char *text)
{
    canvas_paragraph(canvas, rect_centred(rect, rect.w, paragraph_rows(text, rect.w)), ALIGN_CENTRE,
                     canvas_ink(canvas, ROLE_PANEL_QUIET), text);
}

static void draw_charts(const struct sheet *sheet, const struct canvas *canvas, struct rect rect,
                        bool times, bool histogram)
{
    if (!sheet->tally.time_count) {
        draw_message(canvas, rect,
                     sheet->tally.wins ? "Unranked wins set no times. Win a fresh board unaided."
                                       : "Win a game, and its time is charted here.");
        return;
    }
    if (times && histogram)
        rect.w = (rect.w - CHART_GAP) / 2;
    if (times)
        stats_charts_draw_times(canvas, rect, &sheet->tally);
    if (histogram)
        stats_charts_draw_histogram(canvas, rect_moved(rect, times ? rect.w + CHART_GAP : 0, 0),
                                    &sheet->tally);
}

static void draw_top_ten(const struct sheet *sheet, const struct canvas *canvas, struct rect page)
{
    const struct rect below = { page.x, page.y + TOP_TEN_ROWS + 1, page.w,
                                page.h - TOP_TEN_ROWS - 1 };

    if (!sheet->table) {
        draw_message(canvas, page, "Custom boards have no top ten. See Past games.");
        return;
    }
    top_ten_table_draw(canvas, rect_centred(page, SHEET_WIDTH, page.h), sheet->table, sheet->marked,
                       NULL);
    if (SHEET_PAGE_ROW + page.h >= SHEET_HEIGHT_TALL)
        draw_charts(sheet, canvas, below, true, page.w >= 2 * CHART_WIDTH_MIN + CHART_GAP);
}

static void draw_games(const struct sheet *sheet, const struct canvas *canvas, struct rect page)
{
    if (!sheet->tally.count) {
        draw_message(canvas, page, "No games yet.");
        return;
    }
    page.w -= sheet->tally.count >= page.h; /* for the scroll bar */
    past_draw_heading(canvas, page, sheet->level == LEVEL_CUSTOM);
}

static void draw_footnote(const struct sheet *sheet, const struct canvas *canvas, struct rect rect)
{
    const struct tally *tally = &sheet->tally;
    struct buffer text = { 0 };

    if (sheet->level == LEVEL_CUSTOM && tally->time_count)
        buffer_printf(&text, "Times are for %dx%d with %d mines, the size last won.",
                      tally->timed_size.width, tally->timed_size.height, tally->timed_size.mines);
    else if (sheet->page == PAGE_GAMES && sheet->damaged)
        buffer_printf(&text, "Left out: %d damaged line%s of the history.", sheet->damaged,
                      sheet->damaged == 1 ? "" : "s");
    canvas_line(canvas, rect, ALIGN_CENTRE, canvas_ink(canvas, ROLE_PANEL_QUIET),
                buffer_text(&text));
    buffer_free(&text);
}

void sheet_draw(const struct sheet *sheet, const struct canvas *canvas, struct rect body)
{
    const struct rect page = { body.x, body.y + SHEET_PAGE_ROW, body.w, body.h - SHEET_PAGE_ROW };

    past_draw_figures(canvas, rect_row(body, SHEET_FIGURES_ROW), &sheet->tally, sheet->table);
    draw_footnote(sheet, canvas, rect_row(body, SHEET_PAGES_ROW - 1));
    if (sheet->page == PAGE_TOP_TEN)
        draw_top_ten(sheet, canvas, page);
    else if (sheet->page == PAGE_GAMES)
        draw_games(sheet, canvas, page);
    else
        draw_charts(sheet, canvas, page, sheet->page == PAGE_TIMES, sheet->page == PAGE_HISTOGRAM);
}

void sheet_draw_row(void *owner, const struct canvas *canvas, struct rect rect, struct ink ink,
                    int index)
{
    const struct sheet *sheet = owner;

    if (sheet->page == PAGE_GAMES)
        past_draw_game(canvas, rect, ink, sheet->tally.games[index], sheet->level == LEVEL_CUSTOM);
    else
        top_ten_table_draw_row(canvas, rect, ink, sheet->table, index, sheet->marked, NULL);
}
