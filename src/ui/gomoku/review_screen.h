/* Goes through a game again, with the coach's view of each move and a graph of the chances. */
#ifndef UI_GOMOKU_REVIEW_SCREEN_H
#define UI_GOMOKU_REVIEW_SCREEN_H

#include "ui/gomoku/shared.h"

/* Shows a review of the game on the board, at its last move. */
void gomoku_review_open(struct gomoku_shared *shared);

/* Shows a review of a game that is played elsewhere, and so cannot be played on. It is copied. */
void gomoku_review_open_copy(struct app *app, const struct gomoku_session *session);

#endif
