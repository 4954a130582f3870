/* The dialogs of the Together menu. */
#ifndef UI_TOGETHER_DIALOGS_H
#define UI_TOGETHER_DIALOGS_H

#include "ui/app.h"

/* Asks for a game and its terms, and hosts a table. */
void host_dialog_open(struct app *app);

/* Lists the open tables, asks for a code, and joins or watches. */
void join_dialog_open(struct app *app);

/* Lists the people at the table, to mute or remove one. */
void people_dialog_open(struct app *app);

#endif
