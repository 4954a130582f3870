/* One axis of something that is longer than its window, and the scroll bar for it. */
#ifndef TUI_WIDGETS_SCROLLER_H
#define TUI_WIDGETS_SCROLLER_H

#include "tui/draw/canvas.h"
#include "tui/input/event.h"

struct scroller {
    int total, visible, first; /* in the owner's units */
    struct rect bar;           /* one row or one column; empty while everything fits */
    bool across;
    bool dragging; /* the left button went down on the bar */
    bool stepping; /* the press was on an arrow, so the thumb does not follow the pointer */
};

/* Sets the extents, and where the bar goes if one is needed. */
void scroller_fit(struct scroller *scroller, int total, int visible, struct rect bar, bool across);

/* Returns whether it moved. */
bool scroller_move(struct scroller *scroller, int by);

void scroller_reveal(struct scroller *scroller, int index);

/* The visible index nearest to `index`. */
int scroller_nearest(const struct scroller *scroller, int index);

/* Handles a click on an arrow, and a click or drag on the track; false for any other event. */
bool scroller_handle(struct scroller *scroller, const struct event *event);

void scroller_draw(const struct scroller *scroller, const struct canvas *canvas);

#endif
