/* Time, in milliseconds. A stopwatch is told the time, so that tests and replays can set it. */
#ifndef BASE_STOPWATCH_H
#define BASE_STOPWATCH_H

#include <stdbool.h>
#include <stdint.h>

/* A deadline that never comes. */
#define NEVER INT64_MAX

static inline int64_t sooner(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

/* The monotonic clock. */
int64_t now_ms(void);
int64_t now_ns(void);

/* { 0 } is stopped, at zero. */
struct stopwatch {
    bool running;
    int64_t banked; /* the time of earlier runs */
    int64_t since;  /* when this run began */
};

/* Starting a running watch, or stopping a stopped one, does nothing. */
void stopwatch_start(struct stopwatch *watch, int64_t now);
void stopwatch_stop(struct stopwatch *watch, int64_t now);
int64_t stopwatch_read(const struct stopwatch *watch, int64_t now);

/* When the reading next reaches a whole second; NEVER while stopped. */
int64_t stopwatch_next_second(const struct stopwatch *watch, int64_t now);

#endif
