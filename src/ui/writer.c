#include "ui/writer.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/stopwatch.h"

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
    start_next(writer);
}

void writer_tick(struct writer *writer)
{
    if (job_take(&writer->job))
        writer->running.done(writer->running.data);
    start_next(writer);
}

bool writer_wait(struct writer *writer, int64_t deadline)
{
    while (job_busy(&writer->job) && job_wait(&writer->job, deadline))
        writer_tick(writer);
    return !job_busy(&writer->job);
}

void writer_close(struct writer *writer)
{
    writer_wait(writer, NEVER);
    job_close(&writer->job);
    free(writer->queue);
}
