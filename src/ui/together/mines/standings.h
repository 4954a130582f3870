/* The players and their progress as bars, beside the board or in a row under it. */
#ifndef UI_TOGETHER_MINES_STANDINGS_H
#define UI_TOGETHER_MINES_STANDINGS_H

#include "ui/together/mines/state.h"

enum { STANDINGS_WIDTH = 19 }; /* the columns beside the board that show everything */

/* Lays out the board and the standings. The board's place does not depend on who is playing. */
struct mines_layout standings_layout(const struct mines_table *self, struct rect room);

void standings_draw(const struct mines_table *self, const struct canvas *canvas);

/* The seat of the player who is shown at a screen position, or TABLE_NO_SEAT. */
int standings_hit(const struct mines_table *self, int x, int y);

/* "1st" for 1, and so on up to TABLE_PLAYERS_MAX. */
const char *standings_ordinal(int place);

#endif
