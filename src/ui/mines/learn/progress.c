#include "ui/mines/learn/progress.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "ui/app.h"
#include "ui/screen.h"

/* With no answers, it only reads. */
struct sync_task {
    struct app *app;
    struct lesson_scores scores;
    enum scores_result result;
    struct error error;
    int count;
    struct lesson_answer answers[];
};

static void sync_file(void *data)
{
    struct sync_task *task = data;

    task->result = task->count > 0
                       ? scores_store(task->answers, task->count, &task->scores, &task->error)
                       : scores_load(&task->scores, &task->error);
}

static void report(const struct sync_task *task)
{
    struct screen *screen = task->app->screen;

    if (task->result == SCORES_DAMAGED)
        screen_notify(screen, _("Some scores were skipped: %s"), task->error.text);
    else if (task->result == SCORES_FAILED && task->count > 0)
        screen_notify(screen, _("The score holds for now, but was not saved: %s"),
                      task->error.text);
    else if (task->result == SCORES_FAILED)
        screen_notify(screen, _("The scores cannot be read: %s"), task->error.text);
}

static void start_sync(struct app *app);

static void synced(void *data)
{
    struct sync_task *task = data;
    struct learn_progress *progress = &task->app->learning;
    const int later = progress->unsaved_count - task->count;

    progress->busy = false;
    report(task);
    if (task->result != SCORES_FAILED) {
        progress->scores = task->scores;
        progress->unsaved_count = later;
        for (int i = 0; i < later; i++) {
            progress->unsaved[i] = progress->unsaved[task->count + i];
            scores_add(&progress->scores, progress->unsaved[i]);
        }
    }
    if (later > 0)
        start_sync(task->app);
    free(task);
}

static void start_sync(struct app *app)
{
    struct learn_progress *progress = &app->learning;
    const size_t count = (size_t)progress->unsaved_count;

    if (progress->busy)
        return;

    struct sync_task *task = memory_alloc(1, sizeof *task + count * sizeof *task->answers);
    task->app = app;
    for (; task->count < progress->unsaved_count; task->count++)
        task->answers[task->count] = progress->unsaved[task->count];
    progress->busy = true;
    writer_add(&app->writer, (struct writer_task){ task, sync_file, synced });
}

void learn_progress_load(struct app *app)
{
    app->learning.loaded = true;
    start_sync(app);
}

void learn_progress_add(struct app *app, struct lesson_answer answer)
{
    struct learn_progress *progress = &app->learning;

    scores_add(&progress->scores, answer);
    progress->unsaved = memory_grow(progress->unsaved, &progress->unsaved_capacity,
                                    progress->unsaved_count + 1, sizeof answer);
    progress->unsaved[progress->unsaved_count++] = answer;
    start_sync(app);
}

void learn_progress_close(struct app *app)
{
    if (app->learning.unsaved_count > 0)
        start_sync(app);
    writer_wait(&app->writer, NEVER);
    free(app->learning.unsaved);
}
