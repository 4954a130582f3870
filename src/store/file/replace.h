/*
 * Replacing a file so that, whatever happens meanwhile, it holds all of its old contents or all of
 * its new ones. A symbolic link is followed, even if it dangles, and stays a link. Missing folders
 * are created.
 */
#ifndef STORE_FILE_REPLACE_H
#define STORE_FILE_REPLACE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <sys/types.h>

#include "base/buffer.h"
#include "base/error.h"

/* Keeps the file's mode. A read-only file, or anything but a regular one, is refused. */
bool replace_file(const char *path, const struct buffer *bytes, struct error *error);

/* Writes every byte to an open file, or leaves the cause in errno. */
bool replace_write_all(int fd, const struct buffer *bytes);

/*
 * For a file that this process alone writes, and that is no link: the bytes go by way of `draft`,
 * a free name beside it. Fails if `cancel`, which may be NULL, is set in time.
 */
bool replace_through(const char *path, const char *draft, const struct buffer *bytes,
                     const atomic_bool *cancel, struct error *error);

/* Removes such a file for good, without waiting for a thread whose `cancel` has been set. */
bool replace_revoke(const char *path, const char *draft, struct error *error);

#define REPLACE_LOCK_SUFFIX ".lock"

struct replace_lock {
    char *path;
    int fd;
    pid_t holder; /* the other process that was last seen to have it */
};

/*
 * Keeps other processes out from reading a file until replacing it. Gives up when one of them has
 * kept it for two seconds, so that a stopped process cannot hang this one, while a queue at a slow
 * disk is waited out. Unlock only after success.
 */
bool replace_lock(struct replace_lock *lock, const char *path, struct error *error);
void replace_unlock(struct replace_lock *lock);

enum replace_claim { CLAIM_WON, CLAIM_BUSY, CLAIM_FAILED };

/* Takes the lock only if it is free at once. */
enum replace_claim replace_claim(struct replace_lock *lock, const char *path, struct error *error);

#endif
