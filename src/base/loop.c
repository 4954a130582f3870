#include "base/loop.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/stopwatch.h"

enum { FREE = -1 }; /* the descriptor of an unused entry, which poll() skips */

/* Two parallel arrays, since poll() takes the first as it is. */
static struct pollfd *polled;
static struct watch {
    loop_callback *callback;
    void *context;
} * watches;
static int count, polled_capacity, watch_capacity;

static int wake_pipe[2] = { FREE, FREE };

/* The index of the first entry for `fd`, or `count` if there is none. */
static int find(int fd)
{
    int index = 0;

    while (index < count && polled[index].fd != fd)
        index++;
    return index;
}

void loop_watch(int fd, int events, loop_callback *callback, void *context)
{
    const int index = find(fd) < count ? find(fd) : find(FREE);

    if (index == count) {
        count++;
        polled = memory_grow(polled, &polled_capacity, count, sizeof *polled);
        watches = memory_grow(watches, &watch_capacity, count, sizeof *watches);
    }
    polled[index] = (struct pollfd){ .fd = fd, .events = (short)events };
    watches[index] = (struct watch){ callback, context };
}

void loop_unwatch(int fd)
{
    const int index = find(fd);

    if (index < count)
        polled[index] = (struct pollfd){ .fd = FREE };
}

static void drain(void *context, int events)
{
    char bytes[64];

    (void)context;
    (void)events;
    while (read(wake_pipe[0], bytes, sizeof bytes) == (ssize_t)sizeof bytes)
        continue;
}

bool loop_open(void)
{
    if (wake_pipe[0] != FREE)
        return true;
    if (pipe(wake_pipe) != 0)
        return false;
    for (int end = 0; end < 2; end++) {
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[end], F_SETFD, FD_CLOEXEC);
    }
    loop_watch(wake_pipe[0], POLLIN, drain, NULL);
    return true;
}

void loop_forget(void)
{
    count = 0;
    wake_pipe[0] = wake_pipe[1] = FREE;
}

void loop_wake(void)
{
    const int saved = errno;

    /* The write fails only if the pipe is full, which wakes the loop too. */
    if (write(wake_pipe[1], "", 1) < 0)
        errno = saved;
}

int loop_timeout(int64_t deadline)
{
    /* now_ms() rounds down and poll() rounds up, so one sleep always reaches the deadline. */
    const int64_t left = sooner(deadline - now_ms(), INT_MAX);

    return deadline == NEVER ? -1 : left > 0 ? (int)left : 0;
}

void loop_wait(int64_t deadline)
{
    if (poll(polled, (nfds_t)count, loop_timeout(deadline)) <= 0)
        return;
    for (int i = 0; i < count; i++) {
        if (polled[i].revents)
            watches[i].callback(watches[i].context, polled[i].revents);
    }
}
