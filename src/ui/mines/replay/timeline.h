/* A review's moments as signs along a replay's time bar, or in labelled lanes above it. */
#ifndef UI_MINES_REPLAY_TIMELINE_H
#define UI_MINES_REPLAY_TIMELINE_H

#include "mines/review/review.h"
#include "ui/playback.h"

enum { TIMELINE_LANES = 4, TIMELINE_NO_MOMENT = -1 };

struct timeline {
    const struct review *review;     /* { 0 } until it is ready */
    const struct playback *playback; /* whose steps are the review's */
    struct rect lanes;               /* with their labels; empty if the signs are on the bar */
    int chosen;                      /* the moment on show, or TIMELINE_NO_MOMENT */
};

/* Draws over the playback's time bar. */
void timeline_draw(const struct timeline *timeline, const struct canvas *canvas);

/* Draws a lane's sign, name and count in one row. */
void timeline_draw_label(const struct review *review, int lane, struct rect row,
                         const struct canvas *canvas);

/* The moment whose sign is at a place on the screen, or TIMELINE_NO_MOMENT. */
int timeline_hit(const struct timeline *timeline, int x, int y);

/* The next (1) or previous (-1) moment from where the replay is; or TIMELINE_NO_MOMENT. */
int timeline_neighbour(const struct timeline *timeline, int direction);

#endif
