/*
 * Replacing a file so that, whatever happens meanwhile, it holds all of its old contents or all of
 * its new ones. A symbolic link is followed, even if it dangles, and stays a link. Missing folders
 * are created.
 */
#ifndef STORE_REPLACE_H
#define STORE_REPLACE_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"

/* Keeps the file's mode. A read-only file, or anything but a regular one, is refused. */
bool replace_file(const char *path, const struct buffer *bytes, struct error *error);

struct replace_lock {
    char *path;
    int fd;
};

/*
 * Keeps other processes out from reading a file until replacing it. Gives up after two seconds, so
 * that a stopped process cannot hang this one. Unlock only after success.
 */
bool replace_lock(struct replace_lock *lock, const char *path, struct error *error);
void replace_unlock(struct replace_lock *lock);

#endif
