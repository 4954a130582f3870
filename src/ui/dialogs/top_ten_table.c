#include "ui/dialogs/top_ten_table.h"

#include <stdio.h>
#include <string.h>

enum { PLACE_WIDTH = 6, MOVES_WIDTH = 5, RULE_WIDTH = 9, TIME_WIDTH = 8, DATE_WIDTH = 10, GAP = 2 };

struct cells {
    const char *name, *moves, *rule; /* the last two may be NULL */
    struct top_ten_text text;
};

/* Takes a column from the right of `row`. */
static struct rect column(struct rect *row, int width)
{
    row->w -= width + GAP;
    return (struct rect){ row->x + row->w + GAP, row->y, width, 1 };
}

static void draw_cells(const struct canvas *canvas, struct rect row, struct ink ink,
                       const struct cells *cells)
{
    row.x += PLACE_WIDTH;
    row.w -= PLACE_WIDTH + 1;
    canvas_line(canvas, column(&row, DATE_WIDTH), ALIGN_LEFT, ink, cells->text.date);
    if (cells->rule)
        canvas_line(canvas, column(&row, RULE_WIDTH), ALIGN_LEFT, ink, cells->rule);
    canvas_line(canvas, column(&row, TIME_WIDTH), ALIGN_RIGHT, ink, cells->text.seconds);
    if (cells->rule)
        canvas_line(canvas, column(&row, MOVES_WIDTH), ALIGN_RIGHT, ink, cells->moves);
    canvas_line(canvas, row, ALIGN_LEFT, ink, cells->name);
}

void top_ten_table_draw_row(const struct canvas *canvas, struct rect line, struct ink ink,
                            const struct top_ten *table, int index, int marked,
                            const char *const *rules)
{
    const struct top_ten_row *row = &table->rows[index];
    char moves[16];

    if (index == marked)
        ink = canvas_ink(canvas, ROLE_SELECTED);
    canvas_fill(canvas, line, ink, " ");
    canvas_printf(canvas, line.x, line.y, ink, "%s %2d",
                  index == marked ? canvas_glyph(canvas, "▸", ">") : " ", index + 1);
    if (index >= table->count) {
        canvas_text(canvas, line.x + PLACE_WIDTH, line.y, ink, index ? "-" : "No wins yet");
        return;
    }
    snprintf(moves, sizeof moves, "%d", row->moves);
    draw_cells(canvas, line, ink,
               &(struct cells){ row->name[strspn(row->name, " ")] ? row->name : "Anonymous", moves,
                                rules ? rules[row->rule] : NULL, top_ten_text(row) });
}

void top_ten_table_draw(const struct canvas *canvas, struct rect rect, const struct top_ten *table,
                        int marked, const char *const *rules)
{
    draw_cells(canvas, rect, canvas_ink(canvas, ROLE_PANEL_ACCENT),
               &(struct cells){ "Name", "Moves", rules ? "Rule" : NULL, { "Seconds", "Date" } });
    for (int i = 0; i < TOP_TEN; i++)
        top_ten_table_draw_row(canvas, rect_row(rect, 1 + i),
                               canvas_ink(canvas, i < table->count ? ROLE_PANEL : ROLE_PANEL_QUIET),
                               table, i, marked, rules);
}
