/*
 * The terminal's modes: the alternate screen, mouse, paste, keypad, title and the line's special
 * keys. They are set and restored here and not by curses, so that a signal handler can do it.
 */
#ifndef TUI_TERM_TTY_MODES_H
#define TUI_TERM_TTY_MODES_H

#include <stdbool.h>
#include <termios.h>

/* Call once, after curses has started. `found` is the line of `terminal` as it was before that. */
void tty_modes_init(int terminal, const struct termios *found);

/* Sets the modes, even if they are set already. */
void tty_modes_enter(void);

/* Restores the modes, if they are set. Safe in a signal handler. */
void tty_modes_leave(void);

enum mouse_reports { MOUSE_REPORTS_NONE, MOUSE_REPORTS_BUTTONS, MOUSE_REPORTS_MOTION };

/* Chooses the mouse reports, now and whenever the modes are entered. */
void tty_modes_set_mouse(enum mouse_reports reports);

/* Sets a constant text that takes the pictures off the terminal, for leaving; "" for none. */
void tty_modes_set_cleanup(const char *text);

/* Sets the title, now and whenever the modes are entered. */
void tty_modes_set_title(const char *text);

void tty_modes_ring(void);

/* Sends OSC 52, unless the terminal takes no title: it might then print the request. */
void tty_modes_copy(const char *text);

#endif
