/*
 * A seat at the Gomoku board on the plain screen. Points go by their names, and a list of them is
 * separated by spaces: "j10 k11".
 */
#ifndef SUPPORT_PTY_SEAT_H
#define SUPPORT_PTY_SEAT_H

#include "gomoku/board.h"
#include "support/pty/player.h"

/* Starts `sweepstone gomoku` on the plain screen. The further arguments may be NULL. */
struct pty *seat_start(const char *const *args);

/*
 * Writes an unfinished 19x19 game into the home, and returns its path. `mode` is as files spell it,
 * the player is black, and black moves first. In the challenge the handicap stone is on j10.
 */
const char *seat_write_game(const char *mode, int strength, const char *moves);

/* Makes a file of the home wait in a slot, as if it had been played here, so that it counts. */
void seat_make_waiting(const char *path, int slot);

/* Resumes a game written as by seat_write_game(), as if it had been played here. */
struct pty *seat_resume(const char *mode, int strength, const char *moves);

/* Chooses Resign from the menu, and agrees to the question. */
void seat_resign(struct pty *pty);

/* Reading the board waits until all input has been drawn. */
struct gomoku_board seat_board(struct pty *pty);
struct pty_point seat_place(struct pty *pty, const char *point);
struct pty_cell seat_cell(struct pty *pty, const char *point);
int seat_count(struct pty *pty, enum stone stone);

void seat_click(struct pty *pty, enum event_button button, const char *points);

/* Left clicks, each followed by a wait for any reply of the computer's. */
void seat_play(struct pty *pty, const char *points);
void seat_play_at(struct pty *pty, struct gomoku_point point);
void seat_wait_reply(struct pty *pty);

/* Waits until `sweepstone records` prints `text`: the game writes them in the background. */
void seat_wait_records(struct pty *pty, const char *text);

/* Checks that the board holds these stones and no others. */
void seat_expect(struct pty *pty, const char *black, const char *white);

#endif
