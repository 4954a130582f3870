/* The daily board on the play screen: which attempt counts, its result, and the calendar. */
#ifndef UI_MINES_PLAY_DAILY_H
#define UI_MINES_PLAY_DAILY_H

#include "ui/mines/play/state.h"

/* Reads how the board on show stands. If another attempt came first, this game becomes a retry. */
void play_daily_look_up(struct play_screen *self);

/* Call when a game has begun or ended. If it is the attempt that counts, it is stored. */
void play_daily_record(struct play_screen *self);

void play_show_calendar(struct play_screen *self);

/* Copies the result of the daily board on show, or else of today's. */
void play_copy_daily(struct play_screen *self);

#endif
