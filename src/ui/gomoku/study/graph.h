/* The graph of the main line's chances, with its mistakes marked under it and a time bar. */
#ifndef UI_GOMOKU_STUDY_GRAPH_H
#define UI_GOMOKU_STUDY_GRAPH_H

#include "ui/gomoku/study/state.h"

enum { GRAPH_FOOT_ROWS = 2 }; /* the marks and the time bar */

/* Also draws the playback's buttons, since they go with the time bar. */
void graph_draw(const struct study *study, const struct canvas *canvas);

/* A click or a drag on it goes to that move. Returns whether the event was one. */
bool graph_point(struct study *study, const struct event *event);

#endif
