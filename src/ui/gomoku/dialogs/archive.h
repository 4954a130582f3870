/* The list of the games that the player has played. */
#ifndef UI_GOMOKU_DIALOGS_ARCHIVE_H
#define UI_GOMOKU_DIALOGS_ARCHIVE_H

#include "ui/app.h"

/* `use` gets the chosen game's path. After a failure the reason is shown, and the list stays. */
void gomoku_archive_open(struct app *app,
                         bool (*use)(void *owner, const char *path, struct error *error),
                         void *owner);

#endif
