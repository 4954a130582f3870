/* Starting, pausing and replacing the game on the play screen. */
#ifndef UI_MINES_PLAY_GAMES_H
#define UI_MINES_PLAY_GAMES_H

#include "ui/mines/play/state.h"

/* `seed` may be NULL. */
void play_new_game(struct play_screen *self, const uint64_t *seed);
void play_retry(struct play_screen *self);

/* Starts a daily board, unless the first attempt at it is in play already. */
void play_day(void *owner, enum mines_level level, int day);

/* play_day() for today, at the level of new games. */
void play_daily_game(struct play_screen *self);

/* Drops the game on the screen for the one that it replaced, which no longer ranks. */
void play_bring_back(struct play_screen *self);
void play_forget_replaced(struct play_screen *self);

void play_set_paused(struct play_screen *self, bool paused);

/* Starts a game at `level`, and saves that as the level of later runs. */
void play_choose_level(void *owner, enum mines_level level);

/* New rules apply at once to a game that is untouched, and otherwise from the next. */
void play_follow_settings(void *owner, const struct settings *before);

#endif
