/*
 * Puts another game on the board, and shows it. The game that it replaces is counted as abandoned,
 * and is kept for Undo.
 */
#ifndef UI_GOMOKU_START_H
#define UI_GOMOKU_START_H

#include "ui/gomoku/shared.h"

/* Whether the settings name an outside engine, and it may be started. */
bool gomoku_start_has_engine(const struct settings *settings);

/* Starts a game of `mode`, on the terms that the settings ask for. */
void gomoku_start_mode(struct gomoku_shared *shared, enum gomoku_mode mode);

/* Starts the ready-made endgame of that number. */
void gomoku_start_endgame(struct gomoku_shared *shared, int number);

/* New: another game of the same mode; after a win, the next handicap or endgame. */
void gomoku_start_next(struct gomoku_shared *shared);

/* Restart and Play again: the same start, under any options that have changed since. */
void gomoku_start_again(struct gomoku_shared *shared);

/* Set up: drops the moves, and edits the starting position. */
void gomoku_start_editing(struct gomoku_shared *shared);

/* Shows a copy of a game that was read from a file. */
void gomoku_start_saved(struct gomoku_shared *shared, const struct gomoku_session *session);

/* Goes on from just after `count` moves. The game stays the same one, so nothing is counted. */
void gomoku_start_from_move(struct gomoku_shared *shared, int count);

/* Brings back the previous game, which must be kept. It no longer ranks. */
void gomoku_start_previous(struct gomoku_shared *shared);

/* Applies changed options at once if no move is lost by that, or else says when they apply. */
void gomoku_start_with_options(struct gomoku_shared *shared);

#endif
