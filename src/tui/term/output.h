/*
 * Everything that is sent to the terminal, in order and without ever waiting for it. Curses would
 * block on a line that has stopped reading, so it writes to a pipe. What the terminal cannot take
 * at once is queued, and sent when the loop finds room.
 */
#ifndef TUI_TERM_OUTPUT_H
#define TUI_TERM_OUTPUT_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"

/* Takes the terminal from stdout, once. Returns its new descriptor, or -1 with errno set. */
int output_open(void);

/* Makes stdout the pipe. Curses must have measured the terminal by then. */
void output_divert(void);

/* Gives stdout back to the terminal. */
void output_close(void);

/* Adds bytes to the queue, for the next output_flush(). */
void output_add(const void *bytes, size_t length);
void output_add_text(const char *text);

/* Calls `draw`, which has curses update up to `cells` cells, and adds its output to `text`. */
void output_capture(void (*draw)(void *context), void *context, int cells, struct buffer *text);

/* Sends as much of the queue as the terminal takes now. */
void output_flush(void);

/* Whether flushed bytes are still waiting. No new frame should be drawn until they have gone. */
bool output_behind(void);

/* Whether the line is a slow serial one, or has lately taken long to catch up. */
bool output_slow(void);

/* Forgets the queue. With `for_good`, nothing more is ever sent. */
void output_discard(bool for_good);

/*
 * Sends `text` ahead of the queue. If the terminal has no room for it soon, the output that the
 * system still holds is dropped to make room. Safe in a signal handler.
 */
void output_force(const char *text);

#endif
