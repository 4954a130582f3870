/* The people at a table as the screen shows them: their colours, presence and score. */
#ifndef UI_TOGETHER_PEOPLE_H
#define UI_TOGETHER_PEOPLE_H

#include "table/table.h"
#include "tui/draw/canvas.h"

/* A seat's colour as text on the desk. Watchers share one. */
struct ink table_seat_ink(const struct display *display, int seat);

/* A seat's colour for a name on a panel. */
struct ink people_name_ink(const struct canvas *canvas, int seat);

/* The rows of the list: one for each player, and one for all the watchers. */
int people_list_rows(const struct table *table);

void people_draw_list(const struct table *table, int own_seat, const struct canvas *canvas,
                      struct rect rect);

/* Draws what the list says, in one row. */
void people_draw_row(const struct table *table, const struct canvas *canvas, struct rect rect);

#endif
