#include "store/file/path.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/buffer.h"
#include "base/language.h"
#include "base/policy.h"

#define FOLDER "sweepstone"

static const struct {
    const char *variable;
    const char *under_home;
} bases[] = {
    [PATH_CONFIG] = { "XDG_CONFIG_HOME", ".config" },
    [PATH_STATE] = { "XDG_STATE_HOME", ".local/state" },
    [PATH_DATA] = { "XDG_DATA_HOME", ".local/share" },
};

static const char *if_absolute(const char *path)
{
    return path && path[0] == '/' ? path : NULL;
}

static const char *home_folder(void)
{
    const char *home = getenv("HOME");

    if (home && *home)
        return home;

    const struct passwd *account = getpwuid(getuid());
    return account ? if_absolute(account->pw_dir) : NULL;
}

char *path_user(enum path_base base, const char *name, struct error *error)
{
    const char *chosen = if_absolute(getenv(bases[base].variable));
    const char *home = chosen ? NULL : home_folder();
    struct buffer path = { 0 };

    if (chosen)
        buffer_printf(&path, "%s/" FOLDER "/%s", chosen, name);
    else if (home)
        buffer_printf(&path, "%s/%s/" FOLDER "/%s", home, bases[base].under_home, name);
    else
        error_set(error, _("no folder for %s: set HOME or %s"), name, bases[base].variable);
    return path.data;
}

char *path_common(const char *name)
{
    struct buffer path = { 0 };

    if (policy_is_guest())
        buffer_printf(&path, "%s/%s", policy_common_folder(), name);
    return path.data;
}

char *path_system(int index, const char *name)
{
    const char *folders = getenv("XDG_CONFIG_DIRS");
    struct buffer path = { 0 };

    if (policy_is_guest())
        return index == 0 ? path_common(name) : NULL;
    if (!folders || (!if_absolute(folders) && !strstr(folders, ":/")))
        folders = "/etc/xdg";
    while (*folders && !path.data) {
        const size_t length = strcspn(folders, ":");

        if (if_absolute(folders) && index-- == 0)
            buffer_printf(&path, "%.*s/" FOLDER "/%s", (int)length, folders, name);
        folders += length + (folders[length] == ':');
    }
    return path.data;
}
