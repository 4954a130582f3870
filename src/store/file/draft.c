#include "store/file/draft.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/rng.h"

/* A folder may be shared with other machines, whose process numbers mean nothing here. */
static void add_prefix(struct buffer *name)
{
    struct utsname system = { 0 };

    uname(&system);
    buffer_printf(name, ".sweepstone-%.*s+", (int)strcspn(system.nodename, "/+"), system.nodename);
}

char *draft_path(const char *folder)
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

void draft_sweep(const char *folder)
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
