/* The Statistics panel: each level's figures, top ten, past games and charts. */
#ifndef UI_MINES_DIALOGS_STATISTICS_H
#define UI_MINES_DIALOGS_STATISTICS_H

#include "ui/mines/play_screen.h"

/* "Beginner", and so on. */
const char *level_title(enum mines_level level);

void statistics_open(struct mines_screen *screen);

/* Asks for a name if the game that has just been won enters a top ten. */
void statistics_offer_win(struct mines_screen *screen);

#endif
