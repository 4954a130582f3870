/* The colours of the board and its counters, for each theme. */
#ifndef UI_MINES_BOARD_PALETTE_H
#define UI_MINES_BOARD_PALETTE_H

#include "tui/draw/theme.h"

/* The colours of a tile: its face, its lower edge, and whatever is written on it. */
struct tint {
    struct colour face, edge, sign;
};

enum { HEAT_STEPS = 5 };

enum tint_role {
    /* Raised tiles. */
    TINT_COVERED,
    TINT_FLAGGED,
    TINT_CURSOR,
    TINT_FLASH,
    TINT_SAFE, /* also the flags of a game that is won */
    TINT_MINE,
    TINT_GUESS,
    TINT_HEAT, /* the first of HEAT_STEPS, from unlikely to likely */

    /* Flat tiles. */
    TINT_OPEN_CURSOR = TINT_HEAT + HEAT_STEPS,
    TINT_PRESSED,
    TINT_CLUE,
    TINT_BARED, /* a mine that a loss has shown */
    TINT_BLAST,
    TINT_RIPPLE,
    CELL_TINTS,
};

struct mines_palette {
    struct colour ground;     /* open cells, and the gaps between tiles */
    struct colour numbers[9]; /* on the ground; the first is the dot on a blank */
    struct tint tints[CELL_TINTS];
    struct colour other_sign; /* alternates with a heat's sign, where odds have no gap between */
    struct colour seam;       /* the line between tiles that are too small for a gap */
    bool light_ground;
    bool bevelled;       /* tiles are lit from the top left, and the board is sunk in a frame */
    struct colour light; /* the lit edge of a bevel */
    struct colour lamp, behind_lamp; /* the counters */
    struct tint smiley;
};

const struct mines_palette *mines_palette(enum theme theme);

enum { PLAYER_TINTS = 8 };

/* The colours of a player at a table, from 0: `loud` for a cursor, and otherwise for open cells. */
struct tint mines_palette_player(const struct mines_palette *palette, int player, bool loud);

/* theme_rgb() for a foreground, where DEFAULT_COLOUR is whatever reads on the terminal's ground. */
uint32_t mines_palette_ink(const struct display *display, struct colour colour);

#endif
