/* The dialogs that only the lobby opens. */
#ifndef UI_TOGETHER_LOBBY_DIALOGS_H
#define UI_TOGETHER_LOBBY_DIALOGS_H

#include "ui/app.h"

/* Asks for the name that the guest has at tables and in the top tens. */
void lobby_name_open(struct app *app);

/* Shows the top tens of both games, one at a time. */
void lobby_top_tens_open(struct app *app);

#endif
