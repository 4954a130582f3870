/*
 * Unicode leaves the width of lines, blocks and discs to the terminal. One that is set up for East
 * Asian text may draw them two cells wide, while curses counts on one.
 */
#ifndef TUI_TERM_PROBE_H
#define TUI_TERM_PROBE_H

#include <stdbool.h>

#include "tui/input/decoder.h"

/*
 * Draws one at the top left, and asks the terminal where that left the cursor. False also if no
 * answer comes soon. Whatever is typed meanwhile goes to `decoder`. The screen must be redrawn.
 */
bool probe_ambiguous_wide(struct decoder *decoder);

#endif
