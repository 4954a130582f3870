#include "ui/dialogs/top_ten_table.h"

#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/text.h"
#include "tui/widgets/table.h"

enum { PLACE_WIDTH = 6, NAME_WIDTH = 10, SECONDS_WIDTH = 8, DATE_WIDTH = 10 };

/* Draws the columns to the right of the place; their titles if `cells` is NULL. */
static void draw_cells(const struct canvas *canvas, struct rect line, struct ink ink,
                       const char *const *rules, const char *const *cells)
{
    int rule_width = 0;

    for (int i = 0; rules && rules[i]; i++)
        rule_width = max_int(rule_width, text_width(language_text(rules[i])));

    const struct table_layout table = { {
        { _("Name"), ALIGN_LEFT, .width = NAME_WIDTH, .stretches = true },
        { rules ? _("Moves") : NULL, ALIGN_RIGHT, .drop_order = 3 },
        { _("Seconds"), ALIGN_RIGHT, .width = SECONDS_WIDTH },
        { rules ? _("Rule") : NULL, ALIGN_LEFT, .width = rule_width, .drop_order = 2 },
        { _("Date"), ALIGN_LEFT, .width = DATE_WIDTH, .drop_order = 1 },
    } };

    line.x += PLACE_WIDTH;
    line.w -= PLACE_WIDTH + 1;
    table_draw_row(&table, canvas, line, ink, cells);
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
        canvas_text(canvas, line.x + PLACE_WIDTH, line.y, ink, index ? "-" : _("No wins yet"));
        return;
    }

    const struct top_ten_text text = top_ten_text(row);
    const char *name = row->name[strspn(row->name, " ")] ? row->name : _("Anonymous");

    if (row->interrupted)
        canvas_text(canvas, line.x + PLACE_WIDTH - 2, line.y, ink, TOP_TEN_PAUSED_MARK);
    snprintf(moves, sizeof moves, "%d", row->moves);
    draw_cells(canvas, line, ink, rules,
               (const char *[]){ name, moves, text.seconds,
                                 rules ? language_text(rules[row->rule]) : NULL, text.date });
}

void top_ten_table_draw(const struct canvas *canvas, struct rect rect, const struct top_ten *table,
                        int marked, const char *const *rules)
{
    draw_cells(canvas, rect, canvas_ink(canvas, ROLE_PANEL_QUIET), rules, NULL);
    for (int i = 0; i < TOP_TEN; i++)
        top_ten_table_draw_row(canvas, rect_row(rect, 1 + i),
                               canvas_ink(canvas, i < table->count ? ROLE_PANEL : ROLE_PANEL_QUIET),
                               table, i, marked, rules);
}
