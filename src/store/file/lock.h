/* Locks that keep other processes from changing a file between our reading and replacing it. */
#ifndef STORE_FILE_LOCK_H
#define STORE_FILE_LOCK_H

#include <stdbool.h>
#include <sys/types.h>

#include "base/error.h"

#define LOCK_SUFFIX ".lock"

struct lock {
    char *path;
    int fd;
    pid_t holder; /* the other process that was last seen to have it */
};

enum lock_result { LOCK_TAKEN, LOCK_BUSY, LOCK_FAILED };

/*
 * Waits for the lock on the file that replace_file() would write. Times out when one process has
 * held it for two seconds: a stopped process cannot hang this one, but a queue is waited out.
 */
bool lock_take(struct lock *lock, const char *path, struct error *error);

/* Whether a thread is in lock_take(), waiting for another process. */
bool lock_contended(void);

/* Takes the lock on a file that is not a link, only if it is free at once. */
enum lock_result lock_try(struct lock *lock, const char *path, struct error *error);

/* Only for a lock that was taken. */
void lock_release(struct lock *lock);

#endif
