/* The screens of the lessons. Each takes the place of Minesweeper's play screen. */
#ifndef UI_MINES_LEARN_LEARN_H
#define UI_MINES_LEARN_LEARN_H

#include "ui/app.h"

/* Shows the list of lessons. */
void learn_open_list(struct app *app);

void learn_open_tutorial(struct app *app);

/* Shows drill after drill of any lesson but the tutorial. */
void learn_open_drills(struct app *app, int lesson);

/* Offers the tutorial on the play screen's status line, if the player has stored nothing yet. */
void learn_offer(struct screen *play);

#endif
