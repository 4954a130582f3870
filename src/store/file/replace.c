#include "store/file/replace.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/policy.h"
#include "base/rng.h"
#include "store/file/file.h"
#include "store/file/folder.h"

enum {
    LINKS_MAX = 40,
    LINK_SIZE = 4096,
    FILE_MODE = 0666, /* less the umask */
    MODE_BITS = 07777,
};

/* The length of the folder part of a path, with its last slash; 0 for a bare name. */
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

/* Fills in `old`. A missing file is replaceable too, and leaves st_mode 0. */
static bool check_replaceable(const char *path, struct stat *old, struct error *error)
{
    if (stat(path, old) != 0) {
        old->st_mode = 0;
        return errno == ENOENT || file_cannot_write(path, error);
    }
    if (!S_ISREG(old->st_mode))
        return error_at(error, path, 0, _("cannot be written: it is not a regular file"));
    return access(path, W_OK) == 0 || file_cannot_write(path, error);
}

/* Does the work of replace_target(), and fills in `old`. */
static char *prepare_target(const char *path, struct stat *old, struct error *error)
{
    if (!policy_may_open(path, error) || !check_replaceable(path, old, error))
        return NULL;

    char *target = follow_links(path);
    if (folder_make_parents(target))
        return target;
    file_cannot_write(path, error);
    free(target);
    return NULL;
}

char *replace_target(const char *path, struct error *error)
{
    struct stat old;

    return prepare_target(path, &old, error);
}

bool replace_has_room(const char *path, size_t growth, struct error *error)
{
    const int most = policy_limits()->disk_bytes;

    return !policy_owns(path) || folder_size(policy_own_folder()) + (int64_t)growth <= most ||
           error_set(error, _("Your %d MiB on this server are full."), most >> 20);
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
        /* Failures are ignored: some file systems have no owners and no modes. */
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

/* Flushes the rename to the disk. The file is whole without that, so failure is ignored. */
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

/* `cancel` is checked while the temporary file exists; replace_revoke() depends on that. */
static bool put_in_place(const char *temporary, const char *target, const struct stat *old,
                         const struct buffer *bytes, const atomic_bool *cancel)
{
    if (write_new(temporary, old, bytes) && !(cancel && atomic_load(cancel)) &&
        rename(temporary, target) == 0) {
        sync_folder(target);
        return true;
    }

    const int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

/*
 * A temporary file is hidden, and named after its machine and its process, so that one left by a
 * kill can be recognised. The machine is needed because a folder may be shared over a network.
 */
static void add_prefix(struct buffer *name)
{
    struct utsname system = { 0 };

    uname(&system);
    buffer_printf(name, ".sweepstone-%.*s+", (int)strcspn(system.nodename, "/+"), system.nodename);
}

/* A path to be freed. `folder` is empty, or ends in a slash. */
static char *temporary_path(const char *folder)
{
    struct buffer path = { 0 };

    buffer_add_text(&path, folder);
    add_prefix(&path);
    buffer_printf(&path, "%ld+%016" PRIx64, (long)getpid(), rng_fresh_seed());
    return path.data;
}

static bool is_orphan(const char *name, const struct buffer *prefix)
{
    char *end = NULL;

    if (strncmp(name, prefix->data, prefix->length) != 0)
        return false;

    const long writer = strtol(name + prefix->length, &end, 10);
    return writer > 0 && writer <= INT32_MAX && *end == '+' && kill((pid_t)writer, 0) != 0 &&
           errno == ESRCH;
}

/* Removes the temporary files of this machine's processes that have ended. */
static void remove_orphans(const char *folder)
{
    DIR *stream = opendir(*folder ? folder : ".");
    struct buffer prefix = { 0 };

    if (!stream)
        return;
    add_prefix(&prefix);
    for (const struct dirent *entry; (entry = readdir(stream));)
        if (is_orphan(entry->d_name, &prefix))
            unlinkat(dirfd(stream), entry->d_name, 0);
    closedir(stream);
    buffer_free(&prefix);
}

bool replace_file(const char *path, const struct buffer *bytes, struct error *error)
{
    struct stat old;
    struct buffer folder = { 0 };
    char *target = prepare_target(path, &old, error);

    if (!target)
        return false;
    if (!old.st_mode && !replace_has_room(path, bytes->length, error)) {
        free(target);
        return false;
    }
    buffer_printf(&folder, "%.*s", folder_length(target), target);
    remove_orphans(buffer_text(&folder));

    char *temporary = temporary_path(buffer_text(&folder));
    const bool done =
        put_in_place(temporary, target, &old, bytes, NULL) || file_cannot_write(path, error);
    free(temporary);
    buffer_free(&folder);
    free(target);
    return done;
}

bool replace_through(const char *path, const char *temporary, const struct buffer *bytes,
                     const atomic_bool *cancel, struct error *error)
{
    struct stat old;
    char *target = prepare_target(path, &old, error);
    const bool done = target && (put_in_place(temporary, path, &old, bytes, cancel) ||
                                 file_cannot_write(path, error));

    free(target);
    return done;
}

/*
 * A writer that missed the cancellation has already made its temporary file. Either it renames that
 * before the first unlink, and the second removes the result, or its rename fails.
 */
bool replace_revoke(const char *path, const char *temporary, struct error *error)
{
    if (!policy_may_open(path, error))
        return false;
    unlink(temporary);
    return unlink(path) == 0 || errno == ENOENT ||
           error_at(error, path, 0, _("cannot be removed: %s"), strerror(errno));
}
