/* The ring that spreads from the last stone after a win, and closes on it after a loss. */
#ifndef UI_GOMOKU_BOARD_RIPPLE_H
#define UI_GOMOKU_BOARD_RIPPLE_H

#include "ui/gomoku/board/crossing.h"

/* { 0 } shows nothing. */
struct ripple {
    enum crossing_tint tint; /* TINT_GLOW for a win, TINT_SHADE for a loss */
    struct gomoku_point centre;
    int64_t began;
    int frame;
};

/* Moves on to the frame for `now`, and returns when next to be called, or NEVER. */
int64_t ripple_tick(struct ripple *ripple, int64_t now);

/* The tint that the present frame gives a point. */
enum crossing_tint ripple_tint(const struct ripple *ripple, struct gomoku_point point);

#endif
