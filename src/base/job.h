/*
 * Work in the background, so that no search ever holds up the input. A job does one task at a
 * time on a thread of its own; a new task cancels the one before, whose result is never seen.
 * A task that finishes wakes the loop (base/loop.h).
 */
#ifndef BASE_JOB_H
#define BASE_JOB_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

/* `data` holds a copy of the input and room for the result, and belongs to the job until taken. */
struct task {
    void *data;
    void (*run)(void *data, const atomic_bool *cancel);
    void (*release)(void *data); /* frees the data of a task that is dropped; may be NULL */
};

/* Start from { 0 }; the members after the first are private. The thread starts when needed. */
struct job {
    bool awaited; /* its owner always calls job_wait(), so a finished task wakes nobody */
    bool started, closing;
    bool busy;    /* a result is wanted, and has not been taken */
    bool hurried; /* the latest task is to stop, but its result is still wanted */
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed; /* an order was given, or a task has finished */
    atomic_bool cancel;
    unsigned serial; /* of the latest order; a task that began under another is stale */
    struct task waiting, done;
};

/* Replaces any earlier task, without waiting for it to stop. */
void job_start(struct job *job, struct task task);

/* Drops the task, without waiting for it to stop. */
void job_cancel(struct job *job);

/* Raises the task's `cancel`, but keeps its result. */
void job_hurry(struct job *job);

/* The data of the finished task, now the caller's to release; NULL if there is none yet. */
void *job_take(struct job *job);

/* Whether a task has been started, and has been neither cancelled nor taken. */
static inline bool job_busy(const struct job *job)
{
    return job->busy;
}

/* Waits until job_take() has a result, or until `deadline`; returns whether it has one. */
bool job_wait(struct job *job, int64_t deadline);

/* Cancels, and waits for the thread to end. */
void job_close(struct job *job);

#endif
