/*
 * Turns mouse buttons into moves, and says what looks pressed meanwhile. It needs no clock, only
 * reads the game, and copes with terminals that lose presses, lose releases or do not name them.
 */
#ifndef MINES_GESTURE_H
#define MINES_GESTURE_H

#include <stdbool.h>

#include "mines/game.h"

enum mines_button {
    MINES_BUTTON_LEFT,
    MINES_BUTTON_MIDDLE,
    MINES_BUTTON_RIGHT,
    MINES_BUTTON_UNKNOWN, /* an X10 release */
};

enum mines_pointer_action { POINTER_PRESS, POINTER_DRAG, POINTER_RELEASE };

struct mines_pointer {
    enum mines_pointer_action action;
    enum mines_button button; /* not read for a drag */
    int cell;                 /* MINES_NO_CELL off the board */
};

/* What the buttons that are down will do when one is released. */
enum mines_grip {
    GRIP_NONE,
    GRIP_OPEN,   /* the opening button is down */
    GRIP_MARKED, /* the marking button is down, and has already acted */
    GRIP_NUMBER, /* the marking button went down on an open cell */
    GRIP_CHORD,  /* two buttons are down, or the middle one */
};

/* Start from { 0 }. The caller may set `click_chords` and `flag_mode` at any time. */
struct mines_gesture {
    bool click_chords; /* a plain click on an open cell chords */
    bool flag_mode;    /* left and right swap on covered cells */

    enum mines_grip grip;
    int cell;               /* where the pointer was last seen */
    unsigned held;          /* the grip's buttons, a bit for each */
    unsigned spent;         /* buttons that may still be down, but whose release means nothing */
    unsigned doubted;       /* spent buttons that were still not released at a later press */
    bool sliding;           /* a drag has shown that a spent button really is down */
    enum mines_button last; /* the latest button pressed */
    bool any_pressed;       /* whether `last` is valid */
};

/*
 * Takes one mouse event. Returns true and fills `move` if the caller should now play that.
 * A press off the board starts nothing, and its release does nothing wherever it falls.
 */
bool mines_gesture_feed(struct mines_gesture *gesture, const struct mines_game *game,
                        struct mines_pointer event, struct mines_move *move);

/* Ends the grip without a move, as for a pause or a dialog. Late releases do nothing. */
void mines_gesture_cancel(struct mines_gesture *gesture);

/* Whether a cell is being held, which makes the face anxious. */
bool mines_gesture_holding(const struct mines_gesture *gesture, const struct mines_game *game);

/* Whether this cell should be drawn pressed. */
bool mines_gesture_presses(const struct mines_gesture *gesture, const struct mines_game *game,
                           int cell);

/* The main key's move: it chords an open cell, and opens a covered one or in flag mode marks it. */
struct mines_move mines_gesture_primary(const struct mines_gesture *gesture,
                                        const struct mines_game *game, int cell);

#endif
