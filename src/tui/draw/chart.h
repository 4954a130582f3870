/* Bars of any length, to an eighth of a cell, for graphs and histograms. */
#ifndef TUI_DRAW_CHART_H
#define TUI_DRAW_CHART_H

#include "tui/draw/canvas.h"

/* Fills `share`, from 0 to 1, of a column from its bottom. Any share above 0 can be seen. */
void plot_column(const struct canvas *canvas, struct rect rect, double share, struct ink ink);

#endif
