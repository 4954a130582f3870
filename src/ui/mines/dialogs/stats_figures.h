/* The figures and the columns of the Statistics dialog: their words, and their values as text. */
#ifndef UI_MINES_DIALOGS_STATS_FIGURES_H
#define UI_MINES_DIALOGS_STATS_FIGURES_H

#include "mines/stats/listing.h"
#include "store/top_ten.h"
#include "ui/mines/measures.h"

enum stats_figure {
    FIGURE_GAMES,
    FIGURE_WINS,
    FIGURE_RATE,
    FIGURE_STREAK,
    FIGURE_BEST_STREAK,
    FIGURE_BEST_TIME,
    FIGURE_MEAN_TIME,
    FIGURE_LATEST, /* from here on, a value stands beside its label and not under it */
    FIGURE_ROLLING,
    FIGURE_BEST_SPEED, /* from here on, they go with the top ten */
    FIGURE_BEST_IOE,
    FIGURE_BEST_NO_FLAG,
    FIGURE_COUNT
};

struct stats_cell {
    char text[40];
};

extern const struct measure_words stats_figure_words[FIGURE_COUNT];

/* The top ten may hold a better time than the history does. */
struct stats_cell stats_figure(enum stats_figure figure, const struct tally *tally,
                               const struct top_ten *top_ten);

/* Past games has a column for each order in which it can be sorted. */
struct measure_words stats_column_words(enum listing_order column);

/* The room that a column's cells need, so that a long history need not be measured. */
int stats_column_width(enum listing_order column);

struct stats_cell stats_column(enum listing_order column, const struct history_game *game);

#endif
