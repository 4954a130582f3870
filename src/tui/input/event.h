/* What the player did, as the decoder reports it. */
#ifndef TUI_INPUT_EVENT_H
#define TUI_INPUT_EVENT_H

#include <stdbool.h>
#include <stdint.h>

enum event_type {
    EVENT_KEY,
    EVENT_PASTE, /* one printable character of a bracketed paste */
    EVENT_PRESS,
    EVENT_DRAG,
    EVENT_RELEASE,
    EVENT_WHEEL,
    EVENT_HOVER, /* the pointer has moved with no button down */
};

enum event_button {
    EVENT_BUTTON_LEFT,
    EVENT_BUTTON_MIDDLE,
    EVENT_BUTTON_RIGHT,
    EVENT_BUTTON_UNKNOWN, /* an X10 release does not say which */
};

struct event {
    enum event_type type;
    uint32_t key;             /* EVENT_KEY and EVENT_PASTE: see tui/input/key.h */
    enum event_button button; /* press, drag and release */
    int x, y;                 /* the pointer, from 0 at the top left; -1 if it cannot be told */
    int dx, dy;               /* EVENT_WHEEL: -1, 0 or 1, positive to the right and down */
    bool modified;            /* Ctrl or Alt was down at a press */
    bool after_gap;           /* EVENT_PASTE: a line end or a tab came before this character */
};

#endif
