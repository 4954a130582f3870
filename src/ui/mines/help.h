/* The text of Minesweeper's help. */
#ifndef UI_MINES_HELP_H
#define UI_MINES_HELP_H

#include "base/buffer.h"

extern const char *const mines_help_topics[];

void mines_help_write(const void *screen, int topic, struct buffer *text);

/* The help at a table. */
extern const char *const mines_table_help_topics[];
void mines_table_help_write(const void *screen, int topic, struct buffer *text);

#endif
