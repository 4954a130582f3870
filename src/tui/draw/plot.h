/* A bar chart with a title, a scale up its side and another along its foot, on a panel. */
#ifndef TUI_DRAW_PLOT_H
#define TUI_DRAW_PLOT_H

#include "tui/draw/canvas.h"

enum { PLOT_NO_MARK = -1 };

struct plot {
    const char *title;
    const double *values; /* none below 0 */
    int count;            /* from 1 to plot_columns() */
    double top;           /* the scale reaches this; a bar that passes its end gets an arrow */
    bool continuous;      /* narrow bars touch, as in a histogram */
    int marked;           /* a bar to point out, or PLOT_NO_MARK */

    const char *unit;   /* of the scale along the foot */
    double left, right; /* that scale at the outer edges of the first and last bars */
    double grain;       /* its labels are multiples of this */
};

/* The most bars that there is room for. */
int plot_columns(struct rect rect);

void plot_draw(const struct canvas *canvas, struct rect rect, const struct plot *plot);

/* The least of 1, 2, 5, 10, 20 and so on, times `unit`, that is no less than `least`. */
double plot_round_step(double least, double unit);

#endif
