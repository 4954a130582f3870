/*
 * The process's one wait: for any number of descriptors, a wake-up or a deadline. Only the main
 * thread may use it, except for loop_wake().
 */
#ifndef BASE_LOOP_H
#define BASE_LOOP_H

#include <poll.h>
#include <stdbool.h>
#include <stdint.h>

/* `events` holds the poll() flags that are set, which may be POLLHUP or POLLERR unasked. */
typedef void loop_callback(void *context, int events);

/* Makes the wake-up pipe, once. False, with errno set, if there are no descriptors left. */
bool loop_open(void);

/* In a forked child that has closed its parent's descriptors: forgets every watch, and the pipe. */
void loop_forget(void);

/* Watches for POLLIN, POLLOUT or both, replacing any earlier watch of `fd`. */
void loop_watch(int fd, int events, loop_callback *callback, void *context);

/* Stops watching `fd`, if it was watched. A callback may do this to any descriptor. */
void loop_unwatch(int fd);

/* Ends the current or the next loop_wait(). Safe in any thread and in a signal handler. */
void loop_wake(void);

/*
 * Sleeps until a descriptor is ready, loop_wake() is called or now_ms() reaches `deadline`, which
 * may be NEVER. Runs the callback of each ready descriptor.
 */
void loop_wait(int64_t deadline);

/* The timeout with which poll() sleeps until `deadline`. */
int loop_timeout(int64_t deadline);

#endif
