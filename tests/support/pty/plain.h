/*
 * The plain screen, where a cell is two columns by one row. A picture of a board has one character
 * for each cell and a newline after each row; '_' matches anything. Cells count from 0.
 */
#ifndef SUPPORT_PTY_PLAIN_H
#define SUPPORT_PTY_PLAIN_H

#include "support/pty/pty.h"

#define PLAIN_ARGS "--ascii", "--set", "cell-size=small"

/* Opening row 1, column 1 of this board shows a 1; a chord there, or its middle cell, wins. */
#define PLAIN_EASY_BOARD                                                                           \
    "MHHHHHHHH\nHHHHHHHHH\nHHHHHHHHH\nHHHHHHHHH\nHHHHHHHHH\nHHHHHHHHH\nHHHHHHHHH\nHHHHHHHHH\nMMMM" \
    "MMMMM\n"

struct plain {
    struct pty *pty;
    struct pty_point origin; /* where the last picture was found */

    /* Works the mouse in place of pty_mouse(), unless NULL. */
    void (*mouse)(struct pty *pty, enum event_type type, enum event_button button, int x, int y);
};

/*
 * Starts Minesweeper on the plain screen and waits for its board. `rows` are those of a .mine
 * file, of 'H' and 'M' only; the options' arguments come after the usual ones.
 */
struct plain plain_start(const char *rows, struct pty_options options);

/* Waits until the picture is somewhere on the screen. */
void plain_wait(struct plain *plain, const char *picture);

/* Waits for a board that is all covered. */
void plain_wait_covered(struct plain *plain, int width, int height);

struct pty_cell plain_cell(const struct plain *plain, int column, int row);
void plain_mouse(const struct plain *plain, enum event_type type, enum event_button button,
                 int column, int row);
void plain_click(const struct plain *plain, enum event_button button, int column, int row);

/* `steps` has L, M and R for presses, and l, m and r for releases. */
void plain_buttons(const struct plain *plain, const char *steps, int column, int row);

#endif
