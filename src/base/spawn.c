#include "base/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>

#include "base/util.h"

extern char **environ;

pid_t spawn(struct spawn_request request)
{
    char *const *words;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t defaults;
    pid_t pid = 0;

    /* posix_spawnp() does not change the words, but its prototype is older than const. */
    memcpy(&words, &request.words, sizeof words);
    posix_spawn_file_actions_init(&actions);
    for (int fd = 0; fd < COUNT_OF(request.streams); fd++) {
        if (request.streams[fd] == SPAWN_NOWHERE)
            posix_spawn_file_actions_addopen(&actions, fd, "/dev/null", O_RDWR, 0);
        else
            posix_spawn_file_actions_adddup2(&actions, request.streams[fd], fd);
    }
    sigemptyset(&defaults);
    sigaddset(&defaults, SIGPIPE);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &defaults);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF |
                                              (request.own_group ? POSIX_SPAWN_SETPGROUP : 0));

    const int failure = posix_spawnp(&pid, words[0], &actions, &attributes, words, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = failure;
    return failure ? 0 : pid;
}
