/* Minesweeper games written as text, for the engine's tests. */
#ifndef SUPPORT_MINEFIELD_H
#define SUPPORT_MINEFIELD_H

#include "mines/game.h"

/* A game on a board in .mine text, which must be valid. The caller frees it. */
struct mines_game minefield_game(const char *text, struct mines_rules rules);

/* What the player sees, in the plain screen's characters but 0 for a blank; '/' parts the rows. */
const char *minefield_picture(const struct mines_game *game);

#endif
