/* A top ten as a table in a dialog. */
#ifndef UI_DIALOGS_TOP_TEN_TABLE_H
#define UI_DIALOGS_TOP_TEN_TABLE_H

#include "store/top_ten.h"
#include "tui/draw/canvas.h"

#define TOP_TEN_PAUSED_MARK "*" /* follows the place of a game that was paused or resumed */

enum { TOP_TEN_ROWS = 1 + TOP_TEN };

/*
 * `marked` is a row's index or TOP_TEN_UNPLACED. `rules` is NULL, or the rules' labels ending in
 * NULL, which adds columns for the moves and the rule.
 */
void top_ten_table_draw(const struct canvas *canvas, struct rect rect, const struct top_ten *table,
                        int marked, const char *const *rules);

/* Draws one row of the table, for a list in which a row can be selected. */
void top_ten_table_draw_row(const struct canvas *canvas, struct rect line, struct ink ink,
                            const struct top_ten *table, int index, int marked,
                            const char *const *rules);

#endif
