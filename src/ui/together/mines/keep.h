/* Minesweeper from a table as an ordinary game: in the history, as a replay, or waiting. */
#ifndef UI_TOGETHER_MINES_KEEP_H
#define UI_TOGETHER_MINES_KEEP_H

#include "ui/together/mines/state.h"

/* A copy of a seat's board with the players' names and a stopped clock, for the caller to free. */
struct mines_replay mines_table_replay(const struct mines_table *self, int seat);

/* Enters the player's game in the history if it is over, or saves it if the link has ended. */
void mines_table_keep(struct table_screen *frame);

#endif
