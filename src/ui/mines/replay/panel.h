/* The panel beside a replay's board: the figures so far, and the counts of the review. */
#ifndef UI_MINES_REPLAY_PANEL_H
#define UI_MINES_REPLAY_PANEL_H

#include "mines/metrics.h"
#include "mines/review/review.h"
#include "tui/draw/canvas.h"

/* With a NULL `review` the counts are left out, as they are where the panel is too short. */
void replay_panel_draw(const struct canvas *canvas, struct rect panel,
                       const struct mines_metrics *metrics, const struct review *review);

#endif
