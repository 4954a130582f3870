/* Draws the pages of the Statistics dialog. */
#ifndef UI_MINES_DIALOGS_STATS_PAGES_H
#define UI_MINES_DIALOGS_STATS_PAGES_H

#include "tui/draw/canvas.h"
#include "ui/dialogs/top_ten_table.h"
#include "ui/mines/dialogs/stats_figures.h"

enum stats_page { PAGE_TOP_TEN, PAGE_GAMES, PAGE_TIMES, PAGE_HISTOGRAM, PAGE_COUNT };

/* Rows of the dialog's body, and the sizes that it can take. */
enum {
    STATS_PAGE_ROW = 7,
    STATS_WIDTH = 71, /* a body with fewer columns is laid out narrow */
    STATS_WIDTH_MAX = 123,
    STATS_HEIGHT = STATS_PAGE_ROW + TOP_TEN_ROWS,
    STATS_HEIGHT_TALL = STATS_HEIGHT + 9, /* from here on, charts stand below the top ten */
    STATS_HEIGHT_MAX = STATS_HEIGHT + 18,
};

struct stats_view {
    int page;
    struct mines_category category;
    const struct top_ten *table;
    int marked; /* the row of `table` that has just been entered, or TOP_TEN_UNPLACED */
    struct tally tally;
    int filter, order, reversed; /* of the listing */
    struct listing listing;
};

/* The rows of the body at which its parts start. */
struct stats_layout {
    bool narrow; /* the figures take two tables, and the check box a row of its own */
    int page_tabs, page;
    int least_height; /* of the body */
};

/* A body lower than STATS_HEIGHT has no blank row above the page. */
struct stats_layout stats_pages_layout(int width, int height);

/* The number of rows in the page's list. */
int stats_pages_rows(const struct stats_view *view);

/* The list's place in a body of this size. */
struct rect stats_pages_list_place(const struct stats_view *view, int width, int height);

/* The place of a figure's label in a body of this size. */
struct rect stats_pages_figure_place(const struct stats_view *view, enum stats_figure figure,
                                     int width, int height);

/* The place of the title of a column of Past games. It is empty if the column is left out. */
struct rect stats_pages_column_place(const struct stats_view *view, enum listing_order column,
                                     int width, int height);

enum align stats_pages_column_align(enum listing_order column);

/* Draws everything but the list's rows, the figures' labels and the columns' titles. */
void stats_pages_draw(const struct stats_view *view, const struct canvas *canvas, struct rect body);

/* Draws one row of the list; `owner` is the struct stats_view. */
void stats_pages_draw_row(void *owner, const struct canvas *canvas, struct rect rect,
                          struct ink ink, int index);

#endif
