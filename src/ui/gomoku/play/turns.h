/* The course of a game: both players' commands, the computer's turns and the fall of a flag. */
#ifndef UI_GOMOKU_PLAY_TURNS_H
#define UI_GOMOKU_PLAY_TURNS_H

#include "ui/gomoku/play/state.h"

/* Drops the searches and the messages that belong to the position on the board. */
void turns_forget_position(struct gomoku_screen *self);

/* Call after any change to the position or the result, which is the player's if `local`. */
void turns_changed(struct gomoku_screen *self, bool local);

/* Carries out a command of either player. Returns whether it was legal, and came in time. */
bool turns_apply(struct gomoku_screen *self, enum stone colour, struct gomoku_command command);

/* Ends the game if the time of the player who must act has run out. Returns whether it did. */
bool turns_call_flag(struct gomoku_screen *self);

/*
 * Carries out the commands that the computer has ready, and has it start on the next. Returns when
 * next to be called, or NEVER.
 */
int64_t turns_serve(struct gomoku_screen *self);

/* Has the computer play the best move that it has found so far. */
void turns_move_now(struct gomoku_screen *self);

/* Stops the computer's thinking, which the next turns_serve() starts again. */
void turns_interrupt(struct gomoku_screen *self);

/* Frees the computer's player, and so ends an outside engine. */
void turns_dismiss(struct gomoku_screen *self);

#endif
