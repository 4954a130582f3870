#include "base/stopwatch.h"

#include <time.h>

int64_t now_ns(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t now_ms(void)
{
    return now_ns() / 1000000;
}

void stopwatch_start(struct stopwatch *watch, int64_t now)
{
    if (watch->running)
        return;
    watch->running = true;
    watch->since = now;
}

void stopwatch_stop(struct stopwatch *watch, int64_t now)
{
    watch->banked = stopwatch_read(watch, now);
    watch->running = false;
}

int64_t stopwatch_read(const struct stopwatch *watch, int64_t now)
{
    return watch->banked + (watch->running ? now - watch->since : 0);
}

int64_t stopwatch_next_second(const struct stopwatch *watch, int64_t now)
{
    return watch->running ? now + 1000 - stopwatch_read(watch, now) % 1000 : NEVER;
}
