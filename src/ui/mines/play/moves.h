/* Moves on the play screen: the board that the first one waits for, and the result of the last. */
#ifndef UI_MINES_PLAY_MOVES_H
#define UI_MINES_PLAY_MOVES_H

#include "ui/mines/play/state.h"

/* Plays a move. The first opening of a no-guess game is played when its board has been found. */
void play_move(struct play_screen *self, struct mines_move move);

/* Acts on a search for a board that has ended. Call before each frame. */
void play_collect_board(struct play_screen *self);

/* With `mark_win`, the last win's row is marked. */
void play_show_statistics(struct play_screen *self, bool mark_win);

#endif
