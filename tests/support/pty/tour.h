/* Both games, played to a win with clicks and chords through some other program. */
#ifndef SUPPORT_PTY_TOUR_H
#define SUPPORT_PTY_TOUR_H

#include "support/pty/plain.h"

/* A way to the game. Its screen is read from `plain.pty`; `send` types, as pty_send() does. */
struct tour {
    struct plain plain;
    void (*send)(struct pty *pty, const char *text);
};

/* For a program that takes its input from the same terminal. */
struct tour tour_on(struct pty *pty);

enum tour_game {
    TOUR_MINES,         /* where only a true chord chords */
    TOUR_MINES_LENIENT, /* where a click on a number does too, as by default */
    TOUR_GOMOKU,
    TOUR_MINES_RESUMED,
    TOUR_GOMOKU_RESUMED,
};

/* Writes a script for sh that becomes the game, in the temporary home, and returns its path. */
const char *tour_script(enum tour_game game);

/* The process that the last script became. */
pid_t tour_pid(void);

/* Each game in two halves. The second finds the board afresh, and ends with the win on screen. */
void tour_begin_mines(struct tour *tour);
void tour_finish_mines(struct tour *tour);
void tour_begin_gomoku(struct tour *tour);
void tour_finish_gomoku(struct tour *tour);

/* Whole visits, up to a clean exit. Minesweeper is won once by each kind of chord. */
void tour_mines(struct tour tour);
void tour_gomoku(struct tour tour);
void tour_quit(const struct tour *tour);

#endif
