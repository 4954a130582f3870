/*
 * Where the parts of Minesweeper's screen go. That depends on the window, the board's size and the
 * settings alone, so nothing that happens in a game can move the board.
 */
#ifndef UI_MINES_BOARD_LAYOUT_H
#define UI_MINES_BOARD_LAYOUT_H

#include "mines/level.h"
#include "ui/screen.h"

struct mines_layout {
    bool plain; /* this is the plain screen */
    int cell_w, cell_h;
    struct rect cells;    /* those in view */
    struct rect counters; /* empty on a terminal too small even for one row */
    struct rect inside;   /* the counters, the cells and a scroll bar under them */
    struct rect room;     /* that all of it was fitted into */
    struct rect panel;    /* beside the board; may be empty */
    struct rect caption;  /* a row under the board, in place of the panel; may be empty */
};

/* With `panel`, spare room goes to a side panel or a caption, if the settings allow. */
struct mines_layout mines_layout_of(const struct screen *screen, struct mines_size size,
                                    struct rect room, bool panel);

/* Places the screen's grid, and keeps the status off the board. */
void mines_layout_apply(const struct mines_layout *layout, struct screen *screen);

/* The rows of `room` below the board. */
int mines_layout_free_rows(const struct mines_layout *layout);

#endif
