#include "store/file/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/language.h"
#include "base/stopwatch.h"
#include "store/file/file.h"
#include "store/file/folder.h"
#include "store/file/replace.h"

enum { FILE_MODE = 0666, TIMEOUT_MS = 2000, RETRY_MS = 2 };

/*
 * The lock is a POSIX record lock, which dies with its process, on a file beside the target. Its
 * holder removes that file before letting go, so a lock counts only if its file is still in place.
 * False, with EAGAIN, means that another process has it, and `holder` then says which, if known.
 */
static bool attempt(struct lock *lock)
{
    struct flock whole = { .l_type = F_WRLCK, .l_whence = SEEK_SET };
    struct stat held;
    struct stat named;

    lock->fd = open(lock->path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, FILE_MODE);
    if (lock->fd < 0)
        return false;

    /* Where the file system has no locks, a small risk is better than never saving. */
    const bool busy = fcntl(lock->fd, F_SETLK, &whole) != 0 && (errno == EAGAIN || errno == EACCES);
    if (!busy && fstat(lock->fd, &held) == 0 && stat(lock->path, &named) == 0 &&
        held.st_dev == named.st_dev && held.st_ino == named.st_ino)
        return true;
    if (busy && fcntl(lock->fd, F_GETLK, &whole) == 0 && whole.l_type != F_UNLCK)
        lock->holder = whole.l_pid;
    close(lock->fd);
    errno = EAGAIN;
    return false;
}

static atomic_bool contended;

bool lock_contended(void)
{
    return contended;
}

bool lock_take(struct lock *lock, const char *path, struct error *error)
{
    int64_t deadline = now_ms() + TIMEOUT_MS;
    struct buffer name = { 0 };
    char *target = replace_target(path, error);

    if (!target)
        return false;
    buffer_printf(&name, "%s" LOCK_SUFFIX, target);
    free(target);
    *lock = (struct lock){ .path = name.data };

    for (pid_t awaited = 0; !attempt(lock); awaited = lock->holder) {
        if (errno != EAGAIN) {
            file_cannot_write(path, error);
        } else if (lock->holder != awaited) {
            deadline = now_ms() + TIMEOUT_MS;
            continue;
        } else if (now_ms() >= deadline) {
            error_at(error, path, 0, _("cannot be written: another game has it locked"));
        } else {
            contended = true;
            poll(NULL, 0, RETRY_MS);
            contended = false;
            continue;
        }
        free(lock->path);
        return false;
    }
    return true;
}

enum lock_result lock_try(struct lock *lock, const char *path, struct error *error)
{
    struct buffer name = { 0 };

    buffer_printf(&name, "%s" LOCK_SUFFIX, path);
    lock->path = name.data;
    if (folder_make_parents(name.data) && attempt(lock))
        return LOCK_TAKEN;

    const enum lock_result claim = errno == EAGAIN ? LOCK_BUSY : LOCK_FAILED;
    file_cannot_write(path, error);
    buffer_free(&name);
    return claim;
}

void lock_release(struct lock *lock)
{
    unlink(lock->path);
    close(lock->fd);
    free(lock->path);
}
