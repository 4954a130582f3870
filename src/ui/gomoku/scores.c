#include "ui/gomoku/scores.h"

#include <stdlib.h>

#include "base/memory.h"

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
