/* Where the field and its counters go, and the case that holds them. */
#ifndef UI_MINES_BOARD_MINEFIELD_H
#define UI_MINES_BOARD_MINEFIELD_H

#include "mines/level.h"
#include "ui/screen.h"

struct mines_view {
    struct rect frame;    /* the whole case, with its edges if there are rows for them */
    struct rect inside;   /* the counters and the field */
    struct rect counters; /* empty on a terminal too small even for one row */
    /* Rows given up to the status. They are not taken back in mid-game: the field would jump. */
    int yielded;
    int reserved;     /* rows that are always given up */
    bool steady;      /* the status is to cover the key hints before it moves the field */
    struct rect room; /* as it was last given */
};

/* Chooses the cell size, and places the view and the screen's grid in `room`. */
void mines_view_layout(struct mines_view *view, struct screen *screen, struct mines_size size,
                       struct rect room);

void mines_view_draw_case(const struct mines_view *view, const struct canvas *canvas);

#endif
