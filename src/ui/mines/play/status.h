/* The play screen's status line. */
#ifndef UI_MINES_PLAY_STATUS_H
#define UI_MINES_PLAY_STATUS_H

#include "ui/mines/play/state.h"

/* The layout that the screen is about to be given, if its status takes one row. */
struct mines_layout play_next_layout(const struct play_screen *self);

void play_write_status(const struct screen *screen, struct buffer *text);

#endif
