#include "base/job.h"

#include <fcntl.h>
#include <signal.h>
#include <stddef.h>
#include <unistd.h>

enum { STACK_BYTES = 8 << 20 };

static int wake_pipe[2] = { -1, -1 };

int job_wake_fd(void)
{
    return wake_pipe[0];
}

void job_wake_drain(void)
{
    char bytes[64];

    while (wake_pipe[0] >= 0 && read(wake_pipe[0], bytes, sizeof bytes) > 0)
        continue;
}

static bool open_wake_pipe(void)
{
    if (wake_pipe[0] >= 0)
        return true;
    if (pipe(wake_pipe) != 0)
        return false;
    for (int end = 0; end < 2; end++) {
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[end], F_SETFD, FD_CLOEXEC);
    }
    return true;
}

/* A full pipe is no loss: it wakes the reader all the same. */
static bool wake(void)
{
    return write(wake_pipe[1], "", 1) == 1;
}

static void drop(struct task *task)
{
    if (task->data)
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
            pthread_cond_wait(&job->ordered, &job->lock);
            continue;
        }
        job->waiting = (struct task){ 0 };
        atomic_store(&job->cancel, false);
        pthread_mutex_unlock(&job->lock);
        task.run(task.data, &job->cancel);
        pthread_mutex_lock(&job->lock);
        if (serial == job->serial) {
            job->done = task;
            wake();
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
    pthread_cond_init(&job->ordered, NULL);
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
    job->busy = task.data != NULL;
    if (job->started)
        pthread_cond_signal(&job->ordered);
    unlock(job);
}

void job_start(struct job *job, struct task task)
{
    if (job->started || (open_wake_pipe() && start_thread(job))) {
        order(job, task, false);
        return;
    }
    /* With no thread to be had, a late answer is better than none. */
    job_cancel(job);
    atomic_store(&job->cancel, false);
    task.run(task.data, &job->cancel);
    job->done = task;
    job->busy = true;
    wake();
}

void job_cancel(struct job *job)
{
    order(job, (struct task){ 0 }, false);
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

void job_close(struct job *job)
{
    order(job, (struct task){ 0 }, true);
    if (!job->started)
        return;
    pthread_join(job->thread, NULL);
    pthread_cond_destroy(&job->ordered);
    pthread_mutex_destroy(&job->lock);
    job->started = false;
}
