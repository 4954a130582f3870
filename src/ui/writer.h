/*
 * Writes settings, records and history in the background, one task after another, so that neither
 * a slow disk nor another process's lock delays the input. No task is ever cancelled.
 */
#ifndef UI_WRITER_H
#define UI_WRITER_H

#include "base/job.h"

enum { WRITER_SETTLE_MS = 20 };

struct writer_task {
    void *data;               /* a copy of what is to be written, and room for the outcome */
    void (*run)(void *data);  /* on the writer's thread */
    void (*done)(void *data); /* later, on the main thread: reports the outcome and frees `data` */
};

/* Start from { 0 }. */
struct writer {
    struct job job;
    struct writer_task running;
    struct writer_task *queue;
    int queued, capacity;
    int64_t settle_by; /* WRITER_SETTLE_MS after the last task was added */
};

void writer_add(struct writer *writer, struct writer_task task);

/*
 * Calls `done` for finished tasks, and starts the next; call it before each frame. It waits up to
 * WRITER_SETTLE_MS for a new task, so that what a frame shows has usually been stored and a kill
 * comes too late to undo it.
 */
void writer_settle(struct writer *writer);

/*
 * Works through the queue until `deadline`, and returns whether it is empty. Only a deadline of
 * NEVER, which is for the end of the program, waits for another process's lock.
 */
bool writer_wait(struct writer *writer, int64_t deadline);

/* Finishes every task, and ends the thread. */
void writer_close(struct writer *writer);

#endif
