/*
 * The terminal's modes that curses does not look after (mouse, paste, keypad, title, the line's
 * special keys), and a way to undo those that it does from inside a signal handler.
 */
#ifndef TUI_TERM_TTY_MODES_H
#define TUI_TERM_TTY_MODES_H

#include <stdbool.h>
#include <termios.h>

/* Call once, after curses has started. `found` is the line as it was before that. */
void tty_modes_init(const struct termios *found);

/* Sets the modes, even if they are set already. */
void tty_modes_enter(void);

/* Restores the modes, if they are set. */
void tty_modes_leave(void);

/* Leaves, and does the work of endwin() too. Safe in a signal handler; the program must end. */
void tty_modes_rescue(void);

/* Turns mouse reports on or off, now and whenever the modes are entered. */
void tty_modes_set_mouse(bool on);

/* Sets the title, now and whenever the modes are entered. */
void tty_modes_set_title(const char *text);

void tty_modes_ring(void);

/* Writes a request straight to the terminal, past curses. */
void tty_modes_ask(const char *request);

#endif
