/* Rows of text in columns. Each row is drawn alone, so a long list costs only what it shows. */
#ifndef TUI_WIDGETS_TABLE_H
#define TUI_WIDGETS_TABLE_H

#include "tui/draw/canvas.h"

enum { TABLE_COLUMNS_MAX = 8 };

struct table_column {
    const char *title; /* NULL hides the column */
    enum align align;
    int width;      /* the room that its cells need; a wider title widens the column */
    bool stretches; /* takes all spare room, which is otherwise shared between the gaps */
    int drop_order; /* columns are left out of a narrow table from 1 up; one with 0 stays */
};

struct table_layout {
    struct table_column columns[TABLE_COLUMNS_MAX];
};

/* Widens the columns to hold a row. `cells` has a string for each column that is shown. */
void table_fit(struct table_layout *table, const char *const *cells);

/* Finds each column's place in the top row of `rect`. That of one which is left out is empty. */
void table_find_columns(const struct table_layout *table, struct rect rect,
                        struct rect places[TABLE_COLUMNS_MAX]);

/*
 * Draws `cells`, or the titles if it is NULL, in the top row of `rect`. If the columns do not fit,
 * those with a `drop_order` are left out, and then the widest are cut.
 */
void table_draw_row(const struct table_layout *table, const struct canvas *canvas, struct rect rect,
                    struct ink ink, const char *const *cells);

#endif
