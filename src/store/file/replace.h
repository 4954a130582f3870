/*
 * Replacing a file so that, whatever happens meanwhile, it holds all of its old contents or all of
 * its new ones. A symbolic link is followed, even if it dangles, and stays a link. Missing folders
 * are created.
 */
#ifndef STORE_FILE_REPLACE_H
#define STORE_FILE_REPLACE_H

#include <stdatomic.h>
#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"

/* Keeps the file's mode. A read-only file, or anything but a regular one, is refused. */
bool replace_file(const char *path, const struct buffer *bytes, struct error *error);

/*
 * The file that replace_file() would write for `path`, to be freed, with its folder created. NULL
 * if it would be refused.
 */
char *replace_target(const char *path, struct error *error);

/*
 * Whether a guest's cap on disk use lets `path` grow by so many bytes. It is asked for a new file
 * of replace_file() and for a log. Settings, records and waiting games are bounded in size and
 * number, so they can still be rewritten in a folder that is full.
 */
bool replace_has_room(const char *path, size_t growth, struct error *error);

/* Writes every byte to an open file, or leaves the cause in errno. */
bool replace_write_all(int fd, const struct buffer *bytes);

/*
 * Replaces a file that only this process writes, and that is not a link. `temporary` is a free name
 * beside it. Fails if `cancel`, which may be NULL, is set before the rename.
 */
bool replace_through(const char *path, const char *temporary, const struct buffer *bytes,
                     const atomic_bool *cancel, struct error *error);

/* Removes a file of replace_through(), so that a cancelled writer cannot bring it back. */
bool replace_revoke(const char *path, const char *temporary, struct error *error);

#endif
