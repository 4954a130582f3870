#include "base/policy.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"

static char *own_folder, *common_folder;

void policy_confine(const char *own, const char *common)
{
    own_folder = memory_string(own);
    common_folder = memory_string(common);
}

bool policy_is_guest(void)
{
    return own_folder != NULL;
}

const char *policy_own_folder(void)
{
    return own_folder;
}

const char *policy_common_folder(void)
{
    return common_folder;
}

const struct policy_limits *policy_limits(void)
{
    static const struct policy_limits none = {
        INT_MAX, INT_MAX, INT_MAX, INT_MAX, INT_MAX, INT_MAX
    };
    static const struct policy_limits guest = {
        .board_side = 50,
        .think_seconds = 2,
        .threads = 1,
        .tables = 4,
        .disk_bytes = 32 << 20,
        .idle_ms = 30 * 60 * 1000,
    };

    return policy_is_guest() ? &guest : &none;
}

/* The text of a path is enough to go by, since a guest has no way to make a link. */
static bool is_under(const char *path, const char *folder)
{
    const size_t length = strlen(folder);

    if (strncmp(path, folder, length) != 0 || (path[length] && path[length] != '/'))
        return false;
    for (const char *up = path + length; (up = strstr(up, "/..")); up++)
        if (!up[3] || up[3] == '/')
            return false;
    return true;
}

bool policy_owns(const char *path)
{
    return policy_is_guest() && is_under(path, own_folder);
}

static bool refuse(struct error *error, const char *reason)
{
    error_set(error, "%s", reason);
    errno = EACCES;
    return false;
}

bool policy_may_open(const char *path, struct error *error)
{
    return !policy_is_guest() || is_under(path, own_folder) || is_under(path, common_folder) ||
           policy_may_browse(error);
}

bool policy_may_browse(struct error *error)
{
    return !policy_is_guest() || refuse(error, _("A guest cannot open or save files."));
}

bool policy_may_erase(struct error *error)
{
    return !policy_is_guest() ||
           refuse(error, _("The top tens stay, since all guests share them."));
}

bool policy_may_spawn(struct error *error)
{
    return !policy_is_guest() || refuse(error, _("A guest cannot start other programs."));
}

bool policy_may_suspend(void)
{
    return !policy_is_guest();
}
