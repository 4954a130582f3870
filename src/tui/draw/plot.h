/* A bar chart with a title and two labelled axes, drawn on a panel. */
#ifndef TUI_DRAW_PLOT_H
#define TUI_DRAW_PLOT_H

#include "tui/draw/canvas.h"

enum { PLOT_NO_MARK = -1 };

struct plot {
    const char *title;
    const double *values; /* none below 0 */
    int count;            /* from 1 to plot_columns() */
    double top;           /* the y axis reaches this; a taller bar gets an arrow */
    bool continuous;      /* narrow bars touch, as in a histogram */
    int marked;           /* a bar to point out, or PLOT_NO_MARK */

    const char *unit;   /* of the x axis */
    double left, right; /* the x axis at the outer edges of the first and last bars */
    double grain;       /* the x axis's labels are multiples of this */
};

/* Fills `share`, from 0 to 1, of `rect` from the bottom, in eighths of a cell and at least one. */
void plot_column(const struct canvas *canvas, struct rect rect, double share, struct ink ink);

/* The most bars that there is room for. */
int plot_columns(struct rect rect);

void plot_draw(const struct canvas *canvas, struct rect rect, const struct plot *plot);

/* The first of 1, 2, 5, 10, 20 and so on, times `unit`, that is at least `least`. */
double plot_round_step(double least, double unit);

#endif
