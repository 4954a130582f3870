/* Bars of any length, to an eighth of a cell, for graphs and histograms. */
#ifndef TUI_CHART_H
#define TUI_CHART_H

#include "tui/canvas.h"

/* Fills `share`, from 0 to 1, of a column from its bottom. Any share above 0 can be seen. */
void chart_column(const struct canvas *canvas, struct rect rect, double share, struct ink ink);

#endif
