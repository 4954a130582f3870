/* The two charts of a level's times. Each is worked out as it is drawn, in one pass. */
#ifndef UI_MINES_GRAPHS_H
#define UI_MINES_GRAPHS_H

#include "mines/tally.h"
#include "tui/canvas.h"

/* The tally must have times. */
void graphs_draw_times(const struct canvas *canvas, struct rect rect, const struct tally *tally);
void graphs_draw_histogram(const struct canvas *canvas, struct rect rect,
                           const struct tally *tally);

#endif
