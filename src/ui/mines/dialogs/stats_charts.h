/* The two charts of a level's times. Each is worked out as it is drawn, in one pass. */
#ifndef UI_MINES_DIALOGS_STATS_CHARTS_H
#define UI_MINES_DIALOGS_STATS_CHARTS_H

#include "mines/stats/tally.h"
#include "tui/draw/canvas.h"

/* The tally must have times. */
void stats_charts_draw_times(const struct canvas *canvas, struct rect rect,
                             const struct tally *tally);
void stats_charts_draw_histogram(const struct canvas *canvas, struct rect rect,
                                 const struct tally *tally);

#endif
