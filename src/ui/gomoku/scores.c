#include "ui/gomoku/scores.h"

#include <stdlib.h>
#include <time.h>

#include "base/language.h"
#include "base/memory.h"
#include "gomoku/format/archive.h"

struct gain_write {
    struct gomoku_scores *scores;
    struct gomoku_gain gain;
    enum records_file_result result;
    struct error error;
};

void gomoku_scores_load(struct gomoku_scores *scores)
{
    struct error error;

    if (scores->writes > 0)
        return;
    if (!gomoku_records_load(&scores->stored, &error))
        screen_notify(scores->app->screen, "%s", error.text);
    scores->shown = scores->stored;
}

static void write_gain(void *data)
{
    struct gain_write *task = data;

    gomoku_records_add(&task->scores->stored, &task->gain);
    task->result = gomoku_records_flush(&task->scores->stored, &task->error);
}

static void gain_written(void *data)
{
    struct gain_write *task = data;
    struct gomoku_scores *scores = task->scores;
    /* At exit gomoku_scores_close() tries again, and reports only if that fails too. */
    const bool retried = task->result == RECORDS_FILE_FAILED && scores->app->shell.quit;

    if (--scores->writes == 0)
        scores->shown = scores->stored;
    if (task->result != RECORDS_FILE_OK && !retried)
        screen_notify(scores->app->screen, "%s", task->error.text);
    free(task);
}

int gomoku_scores_add(struct gomoku_scores *scores, const struct gomoku_gain *gain)
{
    const struct gain_write task = { .scores = scores, .gain = *gain };

    scores->writes++;
    writer_add(&scores->app->writer, (struct writer_task){ memory_copy(&task, 1, sizeof task),
                                                           write_gain, gain_written });
    return gomoku_records_add(&scores->shown, gain);
}

bool gomoku_scores_count(struct gomoku_scores *scores, struct gomoku_session *session)
{
    struct gomoku_gain gain;

    if (gomoku_session_player_won(session))
        gomoku_scores_load(scores);
    if (!gomoku_records_count(&scores->shown, session, &gain))
        return false;
    gomoku_scores_add(scores, &gain);
    return true;
}

void gomoku_scores_close(struct gomoku_scores *scores)
{
    struct error error;

    writer_wait(&scores->app->writer, NEVER);
    if (gomoku_records_flush(&scores->stored, &error) != RECORDS_FILE_OK)
        screen_notify(scores->app->screen, "%s", error.text);
}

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
