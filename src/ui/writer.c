#include "ui/writer.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/stopwatch.h"
#include "store/file/lock.h"

static void run(void *data, const atomic_bool *cancel)
{
    const struct writer_task *task = data;

    (void)cancel;
    task->run(task->data);
}

static void start_next(struct writer *writer)
{
    if (job_busy(&writer->job) || writer->queued == 0)
        return;
    writer->running = writer->queue[0];
    writer->queued--;
    memmove(writer->queue, writer->queue + 1, (size_t)writer->queued * sizeof *writer->queue);
    job_start(&writer->job, (struct task){ &writer->running, run, NULL });
}

void writer_add(struct writer *writer, struct writer_task task)
{
    writer->queue = memory_grow(writer->queue, &writer->capacity, writer->queued + 1, sizeof task);
    writer->queue[writer->queued++] = task;
    writer->settle_by = now_ms() + WRITER_SETTLE_MS;
    start_next(writer);
}

static void conclude(struct writer *writer)
{
    if (job_take(&writer->job))
        writer->running.done(writer->running.data);
    start_next(writer);
}

bool writer_wait(struct writer *writer, int64_t deadline)
{
    /* The wait is made in slices, to notice when the task meets a lock. */
    while (job_busy(&writer->job) && now_ms() < deadline &&
           (deadline == NEVER || !lock_contended())) {
        job_wait(&writer->job, now_ms() + 1);
        conclude(writer);
    }
    return !job_busy(&writer->job);
}

void writer_settle(struct writer *writer)
{
    conclude(writer);
    writer_wait(writer, writer->settle_by);
}

void writer_close(struct writer *writer)
{
    writer_wait(writer, NEVER);
    job_close(&writer->job);
    free(writer->queue);
}
