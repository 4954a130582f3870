/* What the Statistics panel has on show, and how that is drawn. */
#ifndef UI_MINES_DIALOGS_STATS_PAGES_H
#define UI_MINES_DIALOGS_STATS_PAGES_H

#include "mines/stats/records.h"
#include "mines/stats/tally.h"
#include "tui/draw/canvas.h"
#include "ui/dialogs/top_ten_table.h"

enum sheet_page { PAGE_TOP_TEN, PAGE_GAMES, PAGE_TIMES, PAGE_HISTOGRAM, PAGE_COUNT };

/* Rows of the panel's body, and the sizes that it can take. */
enum {
    SHEET_FIGURES_ROW = 2,
    SHEET_PAGES_ROW = 5,
    SHEET_PAGE_ROW = 7,
    SHEET_WIDTH = 71,
    SHEET_WIDTH_MAX = 123,
    SHEET_HEIGHT = SHEET_PAGE_ROW + TOP_TEN_ROWS,
    SHEET_HEIGHT_TALL = SHEET_HEIGHT + 9, /* from here on, charts stand below the top ten */
    SHEET_HEIGHT_MAX = SHEET_HEIGHT + 18,
};

struct sheet {
    int level, no_guess, page;
    const struct top_ten *table; /* NULL for custom boards */
    int marked;                  /* the row of it that has just been entered, or TOP_TEN_UNPLACED */
    struct tally tally;
    int damaged; /* lines of the history */
};

/* The rows of the page that can be chosen, and their place within the body. */
int sheet_rows(const struct sheet *sheet);
struct rect sheet_list_place(const struct sheet *sheet, int width, int height);

/* Everything but those rows, and one of them; `owner` is the sheet. */
void sheet_draw(const struct sheet *sheet, const struct canvas *canvas, struct rect body);
void sheet_draw_row(void *owner, const struct canvas *canvas, struct rect rect, struct ink ink,
                    int index);

#endif
