/* The colours of the Gomoku board, for each theme. */
#ifndef UI_GOMOKU_BOARD_PALETTE_H
#define UI_GOMOKU_BOARD_PALETTE_H

#include "ui/gomoku/board/crossing.h"

struct gomoku_palette {
    struct colour tints[TINT_COUNT]; /* the wood, which is TINT_NONE, and its tints */
    uint32_t timber;                 /* the wood in pixels, as 0xRRGGBB */
    struct colour line;              /* faint on purpose: the grid is decoration */
    struct colour label, forbidden;  /* on the wood */
    struct colour black, white;
    struct colour bold_black; /* stays black in bold, where the basic colour may turn grey */
    struct colour last;       /* on either stone */
    struct colour black_share, white_share; /* of the review's graph */
    struct colour middle_grey;              /* on which both black and white can be read */
    struct colour best;                     /* the ground of the engine's first choice */
    struct colour cursor, on_cursor;
};

const struct gomoku_palette *gomoku_palette(enum theme theme);

#endif
