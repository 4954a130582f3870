#include "base/job.h"

#include <signal.h>
#include <time.h>

#include "base/loop.h"
#include "base/stopwatch.h"

enum { STACK_BYTES = 8 << 20, WAIT_SLICE_MS = 1000 };

static void drop(struct task *task)
{
    if (task->data && task->release)
        task->release(task->data);
    *task = (struct task){ 0 };
}

static void *work(void *argument)
{
    struct job *job = argument;

    pthread_mutex_lock(&job->lock);
    while (!job->closing) {
        struct task task = job->waiting;
        const unsigned serial = job->serial;

        if (!task.data) {
            pthread_cond_wait(&job->changed, &job->lock);
            continue;
        }
        job->waiting = (struct task){ 0 };
        atomic_store(&job->cancel, job->hurried);
        pthread_mutex_unlock(&job->lock);
        task.run(task.data, &job->cancel);
        pthread_mutex_lock(&job->lock);
        if (serial == job->serial) {
            job->done = task;
            pthread_cond_broadcast(&job->changed);
            if (!job->awaited)
                loop_wake();
        } else {
            drop(&task);
        }
    }
    pthread_mutex_unlock(&job->lock);
    return NULL;
}

/* Signals are for the main thread, except those that a fault raises in the thread at fault. */
static bool start_thread(struct job *job)
{
    static const int faults[] = { SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT };
    pthread_attr_t attributes;
    sigset_t blocked;
    sigset_t before;

    sigfillset(&blocked);
    for (size_t i = 0; i < sizeof faults / sizeof faults[0]; i++)
        sigdelset(&blocked, faults[i]);
    pthread_mutex_init(&job->lock, NULL);
    pthread_cond_init(&job->changed, NULL);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_sigmask(SIG_BLOCK, &blocked, &before);
    job->started = pthread_create(&job->thread, &attributes, work, job) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return job->started;
}

static void lock(struct job *job)
{
    if (job->started)
        pthread_mutex_lock(&job->lock);
}

static void unlock(struct job *job)
{
    if (job->started)
        pthread_mutex_unlock(&job->lock);
}

static void order(struct job *job, struct task task, bool closing)
{
    lock(job);
    job->serial++;
    atomic_store(&job->cancel, true);
    drop(&job->waiting);
    drop(&job->done);
    job->waiting = task;
    job->closing = closing;
    job->hurried = false;
    job->busy = task.data != NULL;
    if (job->started)
        pthread_cond_broadcast(&job->changed);
    unlock(job);
}

void job_start(struct job *job, struct task task)
{
    if (job->started || (loop_open() && start_thread(job))) {
        order(job, task, false);
        return;
    }
    /* With no thread to be had, a late answer is better than none. */
    job_cancel(job);
    atomic_store(&job->cancel, false);
    task.run(task.data, &job->cancel);
    job->done = task;
    job->busy = true;
    loop_wake();
}

void job_cancel(struct job *job)
{
    order(job, (struct task){ 0 }, false);
}

void job_hurry(struct job *job)
{
    lock(job);
    job->hurried = true;
    atomic_store(&job->cancel, true);
    unlock(job);
}

void *job_take(struct job *job)
{
    lock(job);
    void *data = job->done.data;
    job->done = (struct task){ 0 };
    unlock(job);
    job->busy &= !data;
    return data;
}

bool job_wait(struct job *job, int64_t deadline)
{
    int64_t left;

    lock(job);
    while (job->busy && !job->done.data && (left = deadline - now_ms()) > 0) {
        struct timespec until; /* by the calendar clock, the only one that every system takes */

        clock_gettime(CLOCK_REALTIME, &until);
        until.tv_nsec += sooner(left, WAIT_SLICE_MS) * 1000000;
        until.tv_sec += until.tv_nsec / 1000000000;
        until.tv_nsec %= 1000000000;
        pthread_cond_timedwait(&job->changed, &job->lock, &until);
    }

    const bool finished = job->done.data != NULL;
    unlock(job);
    return finished;
}

void job_close(struct job *job)
{
    order(job, (struct task){ 0 }, true);
    if (!job->started)
        return;
    pthread_join(job->thread, NULL);
    pthread_cond_destroy(&job->changed);
    pthread_mutex_destroy(&job->lock);
    job->started = false;
}
