/* Puts games in the archive, by way of the writer's thread. */
#ifndef UI_GOMOKU_ARCHIVER_H
#define UI_GOMOKU_ARCHIVER_H

#include "gomoku/session.h"
#include "ui/app.h"

/* Queues a game as it stands at `now`. It is kept once, however often it is given. */
void gomoku_archive_keep(struct app *app, const struct gomoku_session *session, int64_t now);

#endif
