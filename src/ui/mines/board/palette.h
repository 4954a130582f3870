/* The colours of the board and its frame, for each theme. */
#ifndef UI_MINES_BOARD_PALETTE_H
#define UI_MINES_BOARD_PALETTE_H

#include "tui/draw/theme.h"

/* A raised tile: its face, and its lit and shaded edges. */
struct bevel {
    struct colour face, light, shade;
};

enum { HEAT_STEPS = 5 };

/* The coach's colours are all light, to be written on in black. */
struct coach_palette {
    struct colour ink, other_ink; /* alternating, where odds stand with no gap between them */
    struct bevel safe, mine, guess;
    struct bevel heat[HEAT_STEPS]; /* from unlikely to likely */
};

struct mines_palette {
    struct colour frame; /* the frame round the board and the counters */
    struct bevel covered, flagged, cursor;
    struct colour open, open_edge;
    struct colour open_cursor; /* the cursor on an open cell; every number is legible on it */
    struct colour numbers[9];
    struct colour flag, mark; /* on a covered tile; `mark` is for anything but a flag */
    struct colour mine;
    struct colour blast, on_blast;
    struct colour flash;
    struct colour faint, other_faint; /* on a covered tile, for odds that are the same all over */
    struct colour clue;               /* behind a number to look at */
    const struct coach_palette *coach;
};

const struct mines_palette *mines_palette(enum theme theme);

#endif
