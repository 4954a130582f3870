/*
 * Plays the mouse events of a desktop program's replay. mines/gesture.h allows for the limits of
 * terminals; this follows the classic buttons exactly, since one different move changes the game.
 */
#ifndef MINES_FORMAT_MOUSE_H
#define MINES_FORMAT_MOUSE_H

#include "base/error.h"
#include "mines/session.h"

enum { MOUSE_SQUARE = 16 }; /* the usual pixels to a cell */

enum mouse_action {
    MOUSE_MOVE,
    MOUSE_LEFT_PRESS,
    MOUSE_LEFT_RELEASE,
    MOUSE_RIGHT_PRESS,
    MOUSE_RIGHT_RELEASE,
    MOUSE_MIDDLE_PRESS,
    MOUSE_MIDDLE_RELEASE,
    MOUSE_SHIFT_PRESS, /* the left button, with Shift */
    MOUSE_TOGGLE_MARKS,
    MOUSE_EARLY_FLAG,  /* a flag placed before the recording began */
    MOUSE_BOTH_PRESS,  /* whichever of left and right was still up */
    MOUSE_LEFT_CHANGE, /* a press or a release, whichever is due */
    MOUSE_RIGHT_CHANGE,
    MOUSE_MIDDLE_CHANGE,
};

struct mouse_event {
    enum mouse_action action;
    int64_t time; /* in milliseconds from any moment; the clock starts at the first opening */
    int64_t x, y; /* in pixels from the top left corner of the board */
};

/* Start by setting the first three members. */
struct mouse {
    struct mines_session *session;
    int square;       /* pixels to a cell */
    bool super_click; /* a left click on an open cell chords */

    bool left, right, middle, shift;
    bool left_spent; /* used in a chord, so its release does nothing */
    bool right_idle; /* its press marked nothing: a wasted click, unless a chord comes of it */
    int right_cell;  /* where the right button was pressed */
    int64_t origin;  /* the time of the first opening */
    int events;
};

/* Plays one event; after the game ends it is only counted. Fails at a limit, or for memory. */
bool mouse_feed(struct mouse *mouse, struct mouse_event event, struct error *reason);

#endif
