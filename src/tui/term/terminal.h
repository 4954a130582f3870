/*
 * The terminal's life cycle and its input. However the program stops or ends, short of SIGKILL,
 * the terminal gets back its modes, its cursor and its title.
 */
#ifndef TUI_TERM_TERMINAL_H
#define TUI_TERM_TERMINAL_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"
#include "tui/input/event.h"
#include "tui/term/probe.h"

/* Sets the locale, takes over the signals and starts curses. Fails without a terminal. */
bool terminal_open(struct error *error);

/* Restores the terminal. */
void terminal_close(void);

/*
 * Whether the user's locale promises UTF-8 and the terminal can draw more than ASCII. Under an East
 * Asian locale the first call asks the terminal, and may wait briefly for its answer.
 */
bool terminal_unicode(void);

/* What the terminal has said or shown of itself so far. */
struct terminal_traits {
    bool sixel, kitty;           /* it shows such pictures, beyond doubt */
    int cell_width, cell_height; /* in pixels; 0 if unknown */
    uint32_t ground;             /* 0xRRGGBB; black if unknown */
    bool slow;                   /* its line is slow or far */
};

/* Asks about those of `topics` (enum probe_topic) that are new, and returns what is known. */
struct terminal_traits terminal_traits(unsigned topics);

/*
 * Sends a frame. After a large one the terminal is asked to confirm it, if it answers questions,
 * since the buffers of SSH can hold many seconds of pictures without ever being full.
 */
void terminal_send(const struct buffer *frame);

/* 0 if the terminal can take another frame, and otherwise the latest time to wake and ask again. */
int64_t terminal_busy_until(void);

/* With `motion`, the pointer is reported even while no button is down. */
void terminal_set_mouse(bool on, bool motion);

/* Sets the window's title, if the terminal has one. */
void terminal_set_title(const char *title);

void terminal_bell(void);

/* Offers `text` to the clipboard by OSC 52. A terminal may ignore that, and none says so. */
void terminal_copy(const char *text);

/* What terminal_wait() woke up for; several can come together. */
struct terminal_news {
    bool resized; /* curses already knows the new size */
    bool suspend; /* Ctrl-Z or SIGTSTP: call terminal_suspend() */
    bool resumed; /* continued after a SIGSTOP; the screen will be redrawn */
    bool quit;    /* a hang-up, Ctrl-C, or a signal to end: put things away and close */
};

/*
 * Runs loop_wait() once, and reads the terminal's input if `listening`. Input that was read
 * before a hang-up is still delivered.
 */
struct terminal_news terminal_wait(int64_t deadline, bool listening);

/* Whether input is coming in bulk, as in a paste. */
bool terminal_flooded(void);

/* Whether a bracketed paste has begun and has not ended. */
bool terminal_pasting(void);

/* Takes the next decoded event, in order; false when there are no more for now. */
bool terminal_next_event(struct event *event);

/* Restores the terminal, stops the process, and takes the terminal again when it is continued. */
void terminal_suspend(void);

/* Whether stdin and stdout are a terminal, as terminal_open() requires. */
bool terminal_present(struct error *error);

/* Restores the terminal for a child's use. Until terminal_reclaim(), Ctrl-C ends only the child. */
void terminal_lend(void);
void terminal_reclaim(void);

#endif
