/*
 * Writes settings, records and history in the background, one task after another, so that neither
 * a slow disk nor another process's lock delays the input. No task is ever cancelled.
 */
#ifndef UI_WRITER_H
#define UI_WRITER_H

#include "base/job.h"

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
};

void writer_add(struct writer *writer, struct writer_task task);

/* Calls `done` for a task that has finished, and starts the next. Call it before each frame. */
void writer_tick(struct writer *writer);

/* Works through the queue until it is empty, or until `deadline`; returns whether it is empty. */
bool writer_wait(struct writer *writer, int64_t deadline);

/* Finishes every task, and ends the thread. */
void writer_close(struct writer *writer);

#endif
