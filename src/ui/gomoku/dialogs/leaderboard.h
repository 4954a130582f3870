/* The panel of Gomoku's top tens, tallies, handicap and title. */
#ifndef UI_GOMOKU_DIALOGS_LEADERBOARD_H
#define UI_GOMOKU_DIALOGS_LEADERBOARD_H

#include "gomoku/records.h"
#include "tui/shell.h"

/* Opens at `strength`, with its row `marked` unless that is TOP_TEN_UNPLACED. Borrows `records`. */
void leaderboard_open(struct shell *shell, const struct gomoku_records *records, int strength,
                      int marked);

#endif
