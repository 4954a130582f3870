/* The list from which a ready-made endgame is chosen, or a file of problems opened. */
#ifndef UI_GOMOKU_DIALOGS_ENDGAMES_H
#define UI_GOMOKU_DIALOGS_ENDGAMES_H

#include "gomoku/records.h"
#include "ui/app.h"

/* `records` is borrowed. `chosen` gets the endgame's number. */
void endgames_open(struct app *app, const struct gomoku_records *records,
                   void (*chosen)(void *owner, int number), void *owner);

#endif
