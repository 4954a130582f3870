/* The colours of the Gomoku board, for each theme. */
#ifndef UI_GOMOKU_BOARD_PALETTE_H
#define UI_GOMOKU_BOARD_PALETTE_H

#include "tui/draw/theme.h"

struct gomoku_palette {
    struct colour wood, line, label;
    struct colour black, white;
    struct colour cursor, forbidden;
    struct colour last, five, advice; /* the backgrounds of marked points */
};

const struct gomoku_palette *gomoku_palette(enum theme theme);

#endif
