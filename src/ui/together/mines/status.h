/* The status line and the key hints of Minesweeper's table screen. */
#ifndef UI_TOGETHER_MINES_STATUS_H
#define UI_TOGETHER_MINES_STATUS_H

#include "ui/screen.h"

void mines_table_write_status(const struct screen *screen, struct buffer *text);
const struct control *mines_table_hints(const struct screen *screen);

#endif
