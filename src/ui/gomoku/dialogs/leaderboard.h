/* The panel of Gomoku's top tens, tallies, ladder and title. */
#ifndef UI_GOMOKU_DIALOGS_LEADERBOARD_H
#define UI_GOMOKU_DIALOGS_LEADERBOARD_H

#include "ui/gomoku/play_screen.h"

/* `marked` is the row just entered by the game on the board, or TOP_TEN_UNPLACED. */
void leaderboard_open(struct gomoku_screen *screen, int marked);

#endif
