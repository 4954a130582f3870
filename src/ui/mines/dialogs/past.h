/* A level's figures and past games, as the Statistics panel writes them. */
#ifndef UI_MINES_DIALOGS_PAST_H
#define UI_MINES_DIALOGS_PAST_H

#include "mines/stats/tally.h"
#include "store/top_ten.h"
#include "tui/draw/canvas.h"

/* Two rows. `table` may hold a better time than the history does, and may be NULL. */
void past_draw_figures(const struct canvas *canvas, struct rect rect, const struct tally *tally,
                       const struct top_ten *table);

/* One row each. With `sizes` there is a column for the board. */
void past_draw_heading(const struct canvas *canvas, struct rect rect, bool sizes);
void past_draw_game(const struct canvas *canvas, struct rect rect, struct ink ink,
                    const struct history_game *game, bool sizes);

#endif
