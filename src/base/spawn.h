/* Starts other programs, from a list of words and never through a shell. */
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

#endif
