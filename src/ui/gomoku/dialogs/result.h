/* The panel that shows how a game ended. */
#ifndef UI_GOMOKU_DIALOGS_RESULT_H
#define UI_GOMOKU_DIALOGS_RESULT_H

#include "gomoku/records.h"
#include "ui/screen.h"

/* Its buttons, and the game's own keys, act on `screen`. It leaves `spared` in view. */
void result_open(struct screen *screen, const struct gomoku_session *session,
                 const struct gomoku_records *records, const struct rect *spared);

#endif
