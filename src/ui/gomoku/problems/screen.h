/* The screen on which a series of problems is played. Nothing on it counts in the records. */
#ifndef UI_GOMOKU_PROBLEMS_SCREEN_H
#define UI_GOMOKU_PROBLEMS_SCREEN_H

#include "gomoku/problem.h"
#include "ui/app.h"

/* Shows the problems of a file. Closing the screen returns to the game. */
bool gomoku_problems_open_file(struct app *app, const char *path, struct error *error);

/*
 * Shows one or more mistakes as problems, in place of any pushed screen. Closing calls `back`,
 * which must show another screen.
 */
void gomoku_problems_of_mistakes(struct app *app, const struct gomoku_mistake *mistakes, int count,
                                 void (*back)(void *owner), void *owner);

#endif
