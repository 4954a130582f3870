/*
 * Work in the background, so that no search ever holds up the input. A job does one task at a
 * time on a thread of its own; a new task cancels the one before, whose result is never seen.
 */
#ifndef BASE_JOB_H
#define BASE_JOB_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>

/* `data` holds a copy of the input and room for the result, and belongs to the job until taken. */
struct task {
    void *data;
    void (*run)(void *data, const atomic_bool *cancel);
    void (*release)(void *data);
};

/* Start from { 0 }. The thread starts with the first task. Only one thread may give orders. */
struct job {
    bool started, closing;
    bool busy; /* a result is wanted, and has not been taken */
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t ordered;
    atomic_bool cancel;
    unsigned serial; /* of the latest order; a task that began under another is stale */
    struct task waiting, done;
};

/* Neither waits for the thread. */
void job_start(struct job *job, struct task task);
void job_cancel(struct job *job);

/* The data of the finished task, now the caller's to release; NULL if there is none yet. */
void *job_take(struct job *job);

/* Cancels, and waits for the thread to end. */
void job_close(struct job *job);

/* Becomes readable when any job finishes, until job_wake_drain(); -1 while none has started. */
int job_wake_fd(void);
void job_wake_drain(void);

#endif
