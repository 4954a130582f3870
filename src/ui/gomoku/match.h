/* The course of a game on the screen: starting it, the turns of both sides, and its end. */
#ifndef UI_GOMOKU_MATCH_H
#define UI_GOMOKU_MATCH_H

#include "ui/gomoku/play_screen.h"

void match_show_modes(struct gomoku_screen *self);

/* Each puts a game on the board, in place of what was there. */
void match_start(struct gomoku_screen *self, enum gomoku_mode mode);
void match_start_endgame(struct gomoku_screen *self, int number);
void match_adopt(struct gomoku_screen *self, const struct gomoku_session *session);

/* The game that follows this one: the same mode, on the next rung or endgame after a win. */
void match_next(struct gomoku_screen *self);

/* Call after any change to the session. Drops the computer's thoughts, and sees to an ending. */
void match_changed(struct gomoku_screen *self);

/* The player's click or key on a point. While setting up, `other` places the other colour. */
void match_touch(struct gomoku_screen *self, struct gomoku_point point, bool other);

void match_hint(struct gomoku_screen *self);

/* Opens a review of the game, and closes it: back to the game, or on from the position shown. */
void match_review(struct gomoku_screen *self);
void match_end_review(struct gomoku_screen *self, bool play_on);

void match_offer_draw(struct gomoku_screen *self);

/* Sets the computer thinking and plays its reply. Returns when the picture next changes. */
int64_t match_tick(struct gomoku_screen *self);

/* Brings the records up to date; a problem goes on the status line. */
void match_load_records(struct gomoku_screen *self);

#endif
