/* Saves a table's games of Gomoku in the player's folder of saved games. */
#ifndef UI_TOGETHER_GOMOKU_KEEP_H
#define UI_TOGETHER_GOMOKU_KEEP_H

#include "ui/together/table_screen.h"

/*
 * Saves the current round's game in the background, and says where. The file is named after the
 * table and the round, so a player who comes back to the table gets no second copy.
 */
void gomoku_keep(const struct table_screen *frame, const struct gomoku_session *session);

#endif
