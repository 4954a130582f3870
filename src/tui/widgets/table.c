#include "tui/widgets/table.h"

#include "base/text.h"

enum { GAP_MIN = 1, GAP_STRETCHED = 2 };

void table_fit(struct table_layout *table, const char *const *cells)
{
    for (int i = 0; i < TABLE_COLUMNS_MAX; i++) {
        struct table_column *column = &table->columns[i];

        if (column->title)
            column->width = max_int(column->width, text_width(cells[i]));
    }
}

static int column_width(const struct table_column *column)
{
    return max_int(column->width, text_width(column->title));
}

static int table_width(const struct table_layout *table)
{
    int width = -GAP_MIN;

    for (int i = 0; i < TABLE_COLUMNS_MAX; i++) {
        if (table->columns[i].title)
            width += column_width(&table->columns[i]) + GAP_MIN;
    }
    return width;
}

static struct table_layout drop_columns(struct table_layout table, int room)
{
    for (int order = 1; order <= TABLE_COLUMNS_MAX && table_width(&table) > room; order++) {
        for (int i = 0; i < TABLE_COLUMNS_MAX; i++) {
            if (table.columns[i].drop_order == order)
                table.columns[i].title = NULL;
        }
    }
    return table;
}

void table_find_columns(const struct table_layout *table, struct rect rect,
                        struct rect places[TABLE_COLUMNS_MAX])
{
    const struct table_layout kept = drop_columns(*table, rect.w);
    int widths[TABLE_COLUMNS_MAX] = { 0 };
    int spare = rect.w, gaps = -1, stretched = -1;

    for (int i = 0; i < TABLE_COLUMNS_MAX; i++) {
        const struct table_column *column = &kept.columns[i];

        if (!column->title)
            continue;
        widths[i] = column_width(column);
        spare -= widths[i];
        gaps++;
        if (column->stretches)
            stretched = i;
    }
    for (; spare < gaps * GAP_MIN; spare++) {
        int widest = 0;

        for (int i = 1; i < TABLE_COLUMNS_MAX; i++)
            widest = widths[i] > widths[widest] ? i : widest;
        widths[widest]--;
    }
    if (stretched >= 0 && spare > gaps * GAP_STRETCHED) {
        widths[stretched] += spare - gaps * GAP_STRETCHED;
        spare = gaps * GAP_STRETCHED;
    }
    for (int i = 0, shown = 0, x = rect.x; i < TABLE_COLUMNS_MAX; i++) {
        places[i] = (struct rect){ x + spare * shown / max_int(1, gaps), rect.y, widths[i], 1 };
        shown += kept.columns[i].title != NULL;
        x += widths[i];
    }
}

void table_draw_row(const struct table_layout *table, const struct canvas *canvas, struct rect rect,
                    struct ink ink, const char *const *cells)
{
    struct rect places[TABLE_COLUMNS_MAX];

    table_find_columns(table, rect, places);
    for (int i = 0; i < TABLE_COLUMNS_MAX; i++) {
        const struct table_column *column = &table->columns[i];

        if (column->title && !rect_empty(places[i]))
            canvas_line(canvas, places[i], column->align, ink, cells ? cells[i] : column->title);
    }
}
