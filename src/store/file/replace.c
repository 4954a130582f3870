#include "store/file/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/stopwatch.h"
#include "store/file/draft.h"

enum {
    LINKS_MAX = 40,
    LINK_SIZE = 4096,
    FOLDER_MODE = 0700, /* as XDG asks */
    FILE_MODE = 0666,   /* less the umask */
    MODE_BITS = 07777,
    LOCK_PATIENCE_MS = 2000,
    LOCK_RETRY_MS = 2,
};

static bool cannot_write(const char *path, struct error *error)
{
    return error_at(error, path, 0, "cannot be written: %s", strerror(errno));
}

/* With its last slash; 0 for a bare name. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? (int)(slash - path) + 1 : 0;
}

/* Unlike realpath(), this also finds where a dangling link points. A loop is left as a link. */
static char *follow_links(const char *path)
{
    char *target = memory_string(path);
    char link[LINK_SIZE];

    for (int hops = 0; hops < LINKS_MAX; hops++) {
        const ssize_t length = readlink(target, link, sizeof link);
        struct buffer next = { 0 };

        if (length <= 0)
            break;
        buffer_printf(&next, "%.*s%.*s", link[0] == '/' ? 0 : folder_length(target), target,
                      (int)length, link);
        free(target);
        target = next.data;
    }
    return target;
}

static bool make_folders(char *file)
{
    for (char *slash = strchr(file, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        const bool there =
            !*file || access(file, F_OK) == 0 || mkdir(file, FOLDER_MODE) == 0 || errno == EEXIST;
        *slash = '/';
        if (!there)
            return false;
    }
    return true;
}

/* A file that is absent is replaceable too, and leaves st_mode 0. */
static bool check_replaceable(const char *path, struct stat *old, struct error *error)
{
    if (stat(path, old) != 0) {
        old->st_mode = 0;
        return errno == ENOENT || cannot_write(path, error);
    }
    if (!S_ISREG(old->st_mode))
        return error_at(error, path, 0, "cannot be written: it is not a regular file");
    return access(path, W_OK) == 0 || cannot_write(path, error);
}

/* The file that `path` stands for, in a folder that now exists. To be freed; NULL on failure. */
static char *prepare_target(const char *path, struct stat *old, struct error *error)
{
    if (!check_replaceable(path, old, error))
        return NULL;

    char *target = follow_links(path);
    if (make_folders(target))
        return target;
    cannot_write(path, error);
    free(target);
    return NULL;
}

bool replace_write_all(int fd, const struct buffer *bytes)
{
    for (size_t done = 0; done < bytes->length;) {
        const ssize_t wrote = write(fd, bytes->data + done, bytes->length - done);

        if (wrote >= 0)
            done += (size_t)wrote;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

/* Leaves the cause of a failure in errno. */
static bool write_new(const char *path, const struct stat *old, const struct buffer *bytes)
{
    const mode_t mode = old->st_mode ? old->st_mode & MODE_BITS : FILE_MODE;
    const int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);

    if (fd < 0)
        return false;
    if (old->st_mode) {
        /* Neither is worth failing for: some file systems have no owners and no modes. */
        (void)!fchown(fd, old->st_uid, old->st_gid);
        (void)fchmod(fd, mode);
    }
    if (replace_write_all(fd, bytes) && fsync(fd) == 0)
        return close(fd) == 0;

    const int cause = errno;
    close(fd);
    errno = cause;
    return false;
}

/* Hurries the rename to the disk. The file is whole without it, so a failure is passed over. */
static void sync_folder(const char *file)
{
    struct buffer folder = { 0 };

    buffer_printf(&folder, "%.*s.", folder_length(file), file);
    const int fd = open(folder.data, O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        fsync(fd);
        close(fd);
    }
    buffer_free(&folder);
}

/* `cancel` is looked at while the draft exists, which is what replace_revoke() counts on. */
static bool put_in_place(const char *draft, const char *target, const struct stat *old,
                         const struct buffer *bytes, const atomic_bool *cancel)
{
    if (write_new(draft, old, bytes) && !(cancel && atomic_load(cancel)) &&
        rename(draft, target) == 0) {
        sync_folder(target);
        return true;
    }

    const int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

bool replace_file(const char *path, const struct buffer *bytes, struct error *error)
{
    struct stat old;
    struct buffer folder = { 0 };
    char *target = prepare_target(path, &old, error);

    if (!target)
        return false;
    buffer_printf(&folder, "%.*s", folder_length(target), target);
    draft_sweep(buffer_text(&folder));

    char *draft = draft_path(buffer_text(&folder));
    const bool done = put_in_place(draft, target, &old, bytes, NULL) || cannot_write(path, error);
    free(draft);
    buffer_free(&folder);
    free(target);
    return done;
}

bool replace_through(const char *path, const char *draft, const struct buffer *bytes,
                     const atomic_bool *cancel, struct error *error)
{
    struct stat old;
    char *target = prepare_target(path, &old, error);
    const bool done =
        target && (put_in_place(draft, path, &old, bytes, cancel) || cannot_write(path, error));

    free(target);
    return done;
}

/*
 * A writer that missed the cancellation already has its draft. Either it renames that before the
 * first unlink, and the second removes the result, or it finds nothing to rename.
 */
bool replace_revoke(const char *path, const char *draft, struct error *error)
{
    unlink(draft);
    return unlink(path) == 0 || errno == ENOENT ||
           error_at(error, path, 0, "cannot be removed: %s", strerror(errno));
}

/*
 * The lock is a POSIX record lock, which dies with its process, on a file beside the target. Its
 * holder removes that file before letting go, so a lock counts only if its file is still in place.
 * False, with EAGAIN, means that another process has it, and `holder` then says which, if known.
 */
static bool try_lock(struct replace_lock *lock)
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

bool replace_lock(struct replace_lock *lock, const char *path, struct error *error)
{
    int64_t deadline = now_ms() + LOCK_PATIENCE_MS;
    struct stat old;
    struct buffer name = { 0 };
    char *target = prepare_target(path, &old, error);

    if (!target)
        return false;
    buffer_printf(&name, "%s" REPLACE_LOCK_SUFFIX, target);
    free(target);
    *lock = (struct replace_lock){ .path = name.data };

    for (pid_t awaited = 0; !try_lock(lock); awaited = lock->holder) {
        if (errno != EAGAIN) {
            cannot_write(path, error);
        } else if (lock->holder != awaited) {
            deadline = now_ms() + LOCK_PATIENCE_MS;
            continue;
        } else if (now_ms() >= deadline) {
            error_at(error, path, 0, "cannot be written: another game has it locked");
        } else {
            poll(NULL, 0, LOCK_RETRY_MS);
            continue;
        }
        free(lock->path);
        return false;
    }
    return true;
}

enum replace_claim replace_claim(struct replace_lock *lock, const char *path, struct error *error)
{
    struct buffer name = { 0 };

    buffer_printf(&name, "%s" REPLACE_LOCK_SUFFIX, path);
    lock->path = name.data;
    if (make_folders(name.data) && try_lock(lock))
        return CLAIM_WON;

    const enum replace_claim claim = errno == EAGAIN ? CLAIM_BUSY : CLAIM_FAILED;
    cannot_write(path, error);
    buffer_free(&name);
    return claim;
}

void replace_unlock(struct replace_lock *lock)
{
    unlink(lock->path);
    close(lock->fd);
    free(lock->path);
}
