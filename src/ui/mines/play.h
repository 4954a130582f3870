/* What the player's moves do beyond the rules: new games, sounds, flashes and the end. */
#ifndef UI_MINES_PLAY_H
#define UI_MINES_PLAY_H

#include "ui/mines/play_screen.h"

/* `seed` may be NULL. */
void play_new(struct mines_screen *self, const uint64_t *seed);
void play_load(struct mines_screen *self, const struct mines_position *board);
void play_daily(struct mines_screen *self);
void play_retry(struct mines_screen *self);

/* Takes over a game that was waiting, paused. */
void play_adopt(struct mines_screen *self, const struct mines_session *session);

/* Goes on, unranked, from just after that many steps of a recorded game. */
void play_from(struct mines_screen *self, const struct mines_session *recorded, int steps);

/* Shows the game that has just ended in the viewer. */
void play_review(struct mines_screen *self);

/* Makes this the level of this and later runs, and starts a game. Custom is as last set. */
void play_choose_level(struct mines_screen *self, enum mines_level level);

/* Lets changed settings reach the game: the rules at once if it is untouched, else the next. */
void play_follow_settings(struct mines_screen *self, const struct settings *before);

void play_move(struct mines_screen *self, struct mines_move move);
void play_undo(struct mines_screen *self);
void play_pause(struct mines_screen *self, bool paused);

/* Asks for a hint, or switches the odds. Either costs the game its rank. */
void play_help(struct mines_screen *self, bool odds);

/* Takes in background work and sounds the seconds. Returns when the picture next changes. */
int64_t play_tick(struct mines_screen *self);

#endif
