/* Starts other processes. A program is named by a list of words, and never given to a shell. */
#ifndef BASE_SPAWN_H
#define BASE_SPAWN_H

#include <stdbool.h>
#include <sys/types.h>

enum { SPAWN_NOWHERE = -1 }; /* stands for /dev/null */

struct spawn_request {
    const char *const *words; /* the program, found by PATH, and its arguments; ends at NULL */
    int streams[3];           /* the descriptors for its stdin, stdout and stderr */
    bool own_group;           /* it leads a process group, which can be ended as a whole */
};

/* The child starts with SIGPIPE at its default. Returns its id, or 0 with errno set. */
pid_t spawn(struct spawn_request request);

/*
 * Starts a program that leads a process group, is deaf to Ctrl-Z and, on Linux, ends when this
 * process does. Its group becomes the foreground of `terminal`. With SPAWN_NOWHERE for that, it has
 * a session of its own, and so cannot reach any terminal. Returns as spawn() does.
 */
pid_t spawn_tethered(struct spawn_request request, int terminal);

/* Makes this process's group the foreground of `terminal` again. */
void spawn_take_terminal(int terminal);

/*
 * Calls `run` in a copy of this process that belongs to nobody: it has no terminal or parent, no
 * signal handler, no watch in base/loop and no descriptor but the `count` in `kept`, which are
 * renumbered in place. It ends when `run` returns, without the exit handlers. False, with errno
 * set, if there is no such process.
 */
bool spawn_detached(void (*run)(void *context), void *context, int *const *kept, int count);

#endif
