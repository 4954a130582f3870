/* Gomoku's Options dialog. */
#ifndef UI_GOMOKU_DIALOGS_OPTIONS_H
#define UI_GOMOKU_DIALOGS_OPTIONS_H

#include "ui/app.h"

/* Calls `terms_changed` after a change to how a game starts. */
void gomoku_options_open(struct app *app, void (*terms_changed)(void *owner), void *owner);

#endif
