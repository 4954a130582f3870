/* What terminfo, and the terminal's name, say about it. */
#ifndef TUI_TERM_TERMINFO_H
#define TUI_TERM_TERMINFO_H

#include <stdbool.h>

#include "tui/input/decoder.h"

/* Starts curses for TERM, or for a common type if a game cannot be drawn with that. */
bool terminfo_start(void);

/* The rest need curses to have been started. */

/* A string capability; "" if the terminal lacks it. */
const char *terminfo_string(const char *capability);

/* Whether it speaks ECMA-48, and so ignores the private modes that it does not have. */
bool terminfo_is_ansi(void);

/* Whether it takes a window title. Others would print part of the request. */
bool terminfo_has_title(void);

/* Whether it is a console or a hardware terminal, whose font has few symbols. */
bool terminfo_is_console(void);

/* Whether it is tmux or GNU screen. */
bool terminfo_is_multiplexer(void);

void terminfo_teach_keys(struct decoder *decoder);

#endif
