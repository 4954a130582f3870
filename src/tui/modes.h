/*
 * The terminal's modes that curses does not look after (mouse, paste, keypad, title, the line's
 * special keys), and a way to undo those that it does from inside a signal handler.
 */
#ifndef TUI_MODES_H
#define TUI_MODES_H

#include <stdbool.h>
#include <termios.h>

/* Call once, after curses has started. `found` is the line as it was before that. */
void modes_init(const struct termios *found);

/* Entering again asserts the modes afresh; leaving again does nothing. */
void modes_enter(void);
void modes_leave(void);

/* Leaves, and does the work of endwin() too. Safe in a signal handler; the program must end. */
void modes_rescue(void);

/* Remembered while the modes are left. */
void modes_set_mouse(bool on);
void modes_set_title(const char *text);

void modes_ring(void);

/* Writes a request straight to the terminal, past curses. */
void modes_ask(const char *request);

#endif
