#include "ui/gomoku/archiver.h"

#include <stdlib.h>
#include <time.h>

#include "base/language.h"
#include "base/memory.h"
#include "gomoku/format/archive.h"

struct archive_write {
    struct app *app;
    struct gomoku_session session;
    int64_t date; /* in microseconds */
    bool stored;
    struct error error;
};

static void write_game(void *data)
{
    struct archive_write *task = data;

    task->stored = gomoku_archive_store(&task->session, task->date, &task->error);
}

static void game_written(void *data)
{
    struct archive_write *task = data;

    if (!task->stored)
        screen_notify(task->app->screen, _("The game was not archived: %s"), task->error.text);
    free(task);
}

void gomoku_archive_keep(struct app *app, const struct gomoku_session *session, int64_t now)
{
    struct timespec date;

    if (session->step_limit == 0)
        return;
    clock_gettime(CLOCK_REALTIME, &date);

    struct archive_write *task = memory_alloc(1, sizeof *task);

    task->app = app;
    task->session = *session;
    task->date = (int64_t)date.tv_sec * 1000000 + date.tv_nsec / 1000;
    gomoku_session_pause(&task->session, now);
    writer_add(&app->writer, (struct writer_task){ task, write_game, game_written });
}
