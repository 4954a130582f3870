/*
 * Plays the game through a pseudo-terminal, and reads its screen with libvterm. The game runs as
 * the foreground job of a small stand-in for a shell, so that it can really be stopped.
 *
 * Positions count from 0 at the top left. Output is taken in only while sending or waiting. A
 * wait that runs out prints the screen and fails the test.
 */
#ifndef SUPPORT_PTY_PTY_H
#define SUPPORT_PTY_PTY_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>
#include <termios.h>

#include "base/buffer.h"
#include "tui/input/event.h"

struct pty;

struct pty_options {
    const char *const *args, *const *env; /* as for support/pty/run.h; TERM is xterm-256color */
    int width, height;                    /* 80 by 24 if zero */
    bool x10;                             /* send X10 mouse reports rather than SGR */
    bool no_sighup;                       /* the shell does not pass a hang-up on */
    const char *answer;  /* to ESC [ c, with anything before it; by default a plain terminal's */
    const char *program; /* the path of one to run in the game's place */
};

/* Answers of terminals that show pictures, in cells of 10 by 20 pixels. */
#define PTY_SIXEL "\033[6;20;10t\033[?63;1;4;22c"
#define PTY_KITTY "\033_Gi=31;OK\033\\\033[6;20;10t\033[?62;c"

struct pty *pty_start(struct pty_options options);

/* Ends a game that still runs with SIGTERM, and fails the test if it had crashed unnoticed. */
void pty_close(struct pty *pty);

/* The same for every terminal, but returns false rather than failing. */
bool pty_close_all(void);

/* A cmocka teardown that closes every terminal and removes the home of support/fixture/home.h. */
int pty_teardown(void **state);

#define pty_test(test) cmocka_unit_test_teardown(test, pty_teardown)

/* Input */

void pty_send(struct pty *pty, const char *text);
void pty_send_bytes(struct pty *pty, const void *bytes, size_t length);

/* Sends each byte only when the game has read the one before. */
void pty_trickle(struct pty *pty, const void *bytes, size_t length);

/* A key of tui/input/key.h, as xterm sends it. After Esc, wait for its effect, or the next is Alt.
 */
void pty_key(struct pty *pty, uint32_t key);

/* `type` is EVENT_PRESS, EVENT_DRAG or EVENT_RELEASE. A click is a press and a release. */
void pty_mouse(struct pty *pty, enum event_type type, enum event_button button, int x, int y);
void pty_click(struct pty *pty, enum event_button button, int x, int y);
void pty_wheel(struct pty *pty, int dx, int dy, int x, int y);

/* Waits for `text`, and clicks the middle of it. */
void pty_click_text(struct pty *pty, const char *text);

/* Gathers all input in `batch` instead of sending it, until called again with NULL. */
void pty_gather(struct pty *pty, struct buffer *batch);

/* The process and the line */

pid_t pty_pid(const struct pty *pty);
bool pty_has_ended(const struct pty *pty);
void pty_signal(struct pty *pty, int number);
void pty_resize(struct pty *pty, int width, int height);
void pty_hang_up(struct pty *pty);

/* While stalled, the terminal reads none of the game's output. */
void pty_stall(struct pty *pty, bool stalled);

/* The shell's `fg`. */
void pty_foreground(struct pty *pty);

struct termios pty_termios(const struct pty *pty);
bool pty_line_is_as_found(const struct pty *pty);

/* Waiting */

typedef bool pty_condition(struct pty *pty, const void *context);

/* `what` completes the message "gave up waiting for". */
void pty_wait_until(struct pty *pty, pty_condition *holds, const void *context, const char *what);
void pty_wait_text(struct pty *pty, const char *text);
void pty_wait_gone(struct pty *pty, const char *text);
void pty_wait_cursor(struct pty *pty, int x, int y);
void pty_wait_mode(struct pty *pty, int mode, bool on);

/* Until the game has read all that was sent, or has ended. */
void pty_wait_read(struct pty *pty);

/* Until more than `count` bytes have been written in all. */
void pty_wait_output(struct pty *pty, size_t count);

/* Both take in all that the game wrote first. The status is as in support/pty/run.h. */
void pty_wait_stopped(struct pty *pty);
int pty_wait_exit(struct pty *pty);

/* Takes in output for a fixed time: for measuring, and for gaps that are the point of a test. */
void pty_pass_time(struct pty *pty, int ms);

/* The screen */

enum { PTY_DEFAULT_COLOUR = -1 };

struct pty_point {
    int x, y;
};

struct pty_cell {
    uint32_t code;              /* ' ' if empty; 0 off the screen or right of a wide character */
    int foreground, background; /* palette indices */
    bool bold, underline, reverse;
};

struct pty_point pty_size(const struct pty *pty);
struct pty_cell pty_cell(const struct pty *pty, int x, int y);
struct pty_point pty_cursor(const struct pty *pty);

/* Every row, each ended by a newline. Lasts until the next call on this terminal. */
const char *pty_screen(struct pty *pty);

/* Where `text` first starts on a row. `at` may be NULL. */
bool pty_find(const struct pty *pty, const char *text, struct pty_point *at);

/* The raw output, and what it has done besides drawing */

enum {
    PTY_MODE_KEYPAD = 1,
    PTY_MODE_CURSOR = 25,
    PTY_MODE_MOUSE = 1000,
    PTY_MODE_DRAG = 1002,
    PTY_MODE_MOTION = 1003,
    PTY_MODE_SGR = 1006,
    PTY_MODE_ALTERNATE = 1049,
    PTY_MODE_PASTE = 2004,
};

#define PTY_FIRST_TITLE "shell"

const struct buffer *pty_output(const struct pty *pty);
bool pty_mode(const struct pty *pty, int mode);
const char *pty_title(const struct pty *pty);
int pty_bells(const struct pty *pty);

#endif
