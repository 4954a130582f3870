/*
 * The game for tests/play/guest.c. It is linked with the game's own main(), and tests/play/rules.mk
 * sends its calls of the C library through here, below the policy. Each adds a line to the file
 * that WATCH_LOG names: "path P", "program P", or "variable V" for what curses can see when it
 * starts. WATCH_IDLE_MS shortens a guest's idle time.
 */
#include <dirent.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/policy.h"

extern char **environ;

static const char *log_path, *idle_ms;

/* A guest's environment is emptied soon after this. */
__attribute__((constructor)) static void read_variables(void)
{
    log_path = getenv("WATCH_LOG");
    idle_ms = getenv("WATCH_IDLE_MS");
}

int __real_open(const char *path, int flags, ...);

/* The log is opened for each line, since a referee closes every descriptor. */
static void note(const char *kind, const char *text)
{
    const int fd = __real_open(log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);

    dprintf(fd, "%s %s\n", kind, text);
    close(fd);
}

/* Wraps a function whose parameter `path` is to be noted. */
#define WATCH(kind, type, name, parameters, arguments)                                             \
    type __real_##name parameters;                                                                 \
    type __wrap_##name parameters;                                                                 \
    type __wrap_##name parameters                                                                  \
    {                                                                                              \
        note(kind, path);                                                                          \
        return __real_##name arguments;                                                            \
    }

#define SPAWN_PARAMETERS                                                                           \
    (pid_t * pid, const char *path, const posix_spawn_file_actions_t *actions,                     \
     const posix_spawnattr_t *attributes, char *const *words, char *const *variables)

/* clang-format off */
WATCH("path", FILE *, fopen, (const char *path, const char *mode), (path, mode))
WATCH("path", DIR *, opendir, (const char *path), (path))
WATCH("path", int, mkstemp, (char *path), (path))
WATCH("path", int, mkstemps, (char *path, int suffix), (path, suffix))
WATCH("path", char *, realpath, (const char *path, char *real), (path, real))
WATCH("path", int, rename, (const char *old, const char *path), (old, path))
WATCH("path", int, unlink, (const char *path), (path))
WATCH("path", int, remove, (const char *path), (path))
WATCH("program", int, posix_spawn, SPAWN_PARAMETERS, (pid, path, actions, attributes, words, variables))
WATCH("program", int, posix_spawnp, SPAWN_PARAMETERS, (pid, path, actions, attributes, words, variables))
WATCH("program", int, execv, (const char *path, char *const *words), (path, words))
WATCH("program", int, execvp, (const char *path, char *const *words), (path, words))
WATCH("program", int, execve, (const char *path, char *const *words, char *const *variables), (path, words, variables))
WATCH("program", int, system, (const char *path), (path))
WATCH("program", FILE *, popen, (const char *path, const char *mode), (path, mode))

int __wrap_open(const char *path, int flags, ...);
int __real_openat(int folder, const char *path, int flags, ...);
int __wrap_openat(int folder, const char *path, int flags, ...);
void *__real_newterm(const char *name, FILE *out, FILE *in);
void *__wrap_newterm(const char *name, FILE *out, FILE *in);
const struct policy_limits *__real_policy_limits(void);
const struct policy_limits *__wrap_policy_limits(void);
/* clang-format on */

int __wrap_open(const char *path, int flags, ...)
{
    va_list rest;

    va_start(rest, flags);
    const int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    note("path", path);
    return __real_open(path, flags, mode);
}

/* A name in a folder that is already open is noted as "name N". */
int __wrap_openat(int folder, const char *path, int flags, ...)
{
    va_list rest;

    va_start(rest, flags);
    const int mode = flags & O_CREAT ? va_arg(rest, int) : 0;
    va_end(rest);
    note(folder == AT_FDCWD || path[0] == '/' ? "path" : "name", path);
    return __real_openat(folder, path, flags, mode);
}

void *__wrap_newterm(const char *name, FILE *out, FILE *in)
{
    for (char **variable = environ; *variable; variable++)
        note("variable", *variable);
    return __real_newterm(name, out, in);
}

const struct policy_limits *__wrap_policy_limits(void)
{
    static _Thread_local struct policy_limits limits;

    limits = *__real_policy_limits();
    if (idle_ms)
        limits.idle_ms = (int)strtol(idle_ms, NULL, 10);
    return &limits;
}
