/* The panel beside the board in a review: the winning chances, the controls and the better line. */
#ifndef UI_GOMOKU_GRAPH_H
#define UI_GOMOKU_GRAPH_H

#include "ui/gomoku/play_screen.h"

void graph_layout(struct gomoku_screen *self);
void graph_draw(const struct gomoku_screen *self, const struct canvas *canvas);

/* A click on the graph goes to that move. Returns whether the event was one. */
bool graph_point(struct gomoku_screen *self, const struct event *event);

#endif
