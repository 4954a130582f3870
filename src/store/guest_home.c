#include "store/guest_home.h"

#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/policy.h"
#include "base/rng.h"
#include "store/file/folder.h"
#include "store/file/path.h"

/* Writes whatever could mean something in a path as %XX, so that no two names share a folder. */
static void add_user_name(struct buffer *path, const char *user)
{
    for (; *user; user++) {
        const unsigned char byte = (unsigned char)*user;

        if (strchr("./%", byte))
            buffer_printf(path, "%%%02X", byte);
        else
            buffer_add_char(path, *user);
    }
}

/* Removes the visits whose lock is free, which a crash of the machine leaves behind. */
static void remove_old_visits(const char *root)
{
    struct buffer path = { 0 };

    buffer_printf(&path, "%s/visits", root);

    struct folder visits = folder_read(path.data);
    for (int i = 0; i < visits.count; i++) {
        const char *name = visits.names[i];
        struct lock lock;

        buffer_clear(&path);
        buffer_printf(&path, "%s/visits/%.*s", root, (int)strcspn(name, "./"), name);
        if (lock_try(&lock, path.data, NULL) == LOCK_TAKEN) {
            folder_remove(path.data);
            lock_release(&lock);
        }
    }
    folder_free(&visits);
    buffer_free(&path);
}

static void remove_visit(struct guest_home *home)
{
    folder_remove(home->folder);
    lock_release(&home->lock);
}

/*
 * Leaves a child asleep on the visit's lock, which falls free when this process ends, even by
 * SIGKILL. The child has a session of its own and no hold on the line, so it outlives a hang-up and
 * does not keep ssh waiting.
 */
static void remove_visit_at_end(struct guest_home *home)
{
    struct flock whole = { .l_type = F_WRLCK, .l_whence = SEEK_SET };

    if (fork() != 0)
        return;
    signal(SIGHUP, SIG_IGN);
    setsid();
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        close(fd);
    if (fcntl(home->lock.fd, F_SETLKW, &whole) == 0)
        remove_visit(home);
    _exit(EXIT_SUCCESS);
}

bool guest_home_enter(struct guest_home *home, const char *user, struct error *error)
{
    char *root = path_user(PATH_DATA, "guests", error);
    struct buffer own = { 0 }, common = { 0 };

    if (!root)
        return false;
    buffer_printf(&common, "%s/common", root);
    if (user) {
        buffer_printf(&own, "%s/users/", root);
        add_user_name(&own, user);
    } else {
        buffer_printf(&own, "%s/visits/%016" PRIx64, root, rng_fresh_seed());
    }
    remove_old_visits(root);
    free(root);
    *home = (struct guest_home){ .folder = own.data, .passing = !user };

    const bool entered = user || lock_try(&home->lock, own.data, error) == LOCK_TAKEN;
    if (entered) {
        setenv("HOME", own.data, 1);
        policy_confine(own.data, common.data);
    } else {
        buffer_free(&own);
    }
    buffer_free(&common);
    if (entered && home->passing)
        remove_visit_at_end(home);
    return entered;
}

void guest_home_leave(struct guest_home *home)
{
    if (home->passing)
        remove_visit(home);
    free(home->folder);
}
