/* Minesweeper at a table. */
#ifndef UI_TOGETHER_MINES_SCREEN_H
#define UI_TOGETHER_MINES_SCREEN_H

#include "ui/together/table_screen.h"

struct table_screen *mines_table_screen_new(struct app *app, struct table_link *link);

#endif
