#include "base/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/loop.h"
#include "base/policy.h"
#include "base/util.h"

enum {
    STREAMS = 3,
    DESCRIPTORS_MAX = 16384, /* that are closed; the system's own limit can be a billion */
};

extern char **environ;

pid_t spawn(struct spawn_request request)
{
    char *const *words;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigset_t defaults;
    pid_t pid = 0;

    if (!policy_may_spawn(NULL))
        return 0;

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

/* Signals wait during the fork, so that none of this program's handlers ever runs in the child. */
static pid_t fork_without_handlers(void)
{
    sigset_t blocked;
    sigset_t old;

    sigfillset(&blocked);
    pthread_sigmask(SIG_SETMASK, &blocked, &old);

    const pid_t pid = fork();
    if (pid == 0) {
        for (int number = 1; number < NSIG; number++)
            signal(number, SIG_DFL);
        sigemptyset(&old);
    }
    pthread_sigmask(SIG_SETMASK, &old, NULL);
    return pid;
}

static int wait_for(pid_t pid)
{
    int status = 0;

    while (waitpid(pid, &status, 0) < 0 && errno == EINTR)
        continue;
    return status;
}

void spawn_take_terminal(int terminal)
{
    sigset_t stop;
    sigset_t old;

    sigemptyset(&stop);
    sigaddset(&stop, SIGTTOU);
    pthread_sigmask(SIG_BLOCK, &stop, &old);
    tcsetpgrp(terminal, getpgrp());
    pthread_sigmask(SIG_SETMASK, &old, NULL);
}

static void set_stream(int fd, int source)
{
    dup2(source == SPAWN_NOWHERE ? open("/dev/null", O_RDWR | O_CLOEXEC) : source, fd);
}

/* Returns only if the program cannot be started. */
static void exec_tethered(struct spawn_request request, int terminal)
{
    char *const *words;

    signal(SIGTSTP, SIG_IGN);
    if (terminal == SPAWN_NOWHERE) {
        setsid();
    } else {
        setpgid(0, 0);
        spawn_take_terminal(terminal);
    }
#ifdef __linux__
    /* A program that has the terminal needs the chance to put its modes back. */
    prctl(PR_SET_PDEATHSIG, terminal == SPAWN_NOWHERE ? SIGKILL : SIGTERM);
#endif
    for (int fd = 0; fd < STREAMS; fd++)
        set_stream(fd, request.streams[fd]);
    memcpy(&words, &request.words, sizeof words);
    execvp(words[0], words);
}

pid_t spawn_tethered(struct spawn_request request, int terminal)
{
    int report[2]; /* carries the errno of a failure; a successful exec closes it */
    int failure = 0;

    if (!policy_may_spawn(NULL) || pipe(report) != 0)
        return 0;
    fcntl(report[1], F_SETFD, FD_CLOEXEC);

    const pid_t pid = fork_without_handlers();
    if (pid == 0) {
        close(report[0]);
        exec_tethered(request, terminal);
        failure = errno;
        _exit(write(report[1], &failure, sizeof failure) < 0 ? 2 : 1);
    }
    if (pid < 0)
        failure = errno;
    close(report[1]);
    while (read(report[0], &failure, sizeof failure) < 0 && errno == EINTR)
        continue;
    close(report[0]);
    if (failure && pid > 0)
        wait_for(pid);
    errno = failure;
    return failure ? 0 : pid;
}

/* Leaves /dev/null as the standard streams, and the kept descriptors right after them. */
static void close_all_but(int *const *kept, int count)
{
    const int end = STREAMS + count;

    for (int i = 0; i < count; i++)
        *kept[i] = fcntl(*kept[i], F_DUPFD, end);
    for (int i = 0; i < count; i++)
        *kept[i] = dup2(*kept[i], STREAMS + i);
    for (int fd = 0; fd < STREAMS; fd++)
        set_stream(fd, SPAWN_NOWHERE);
    for (int fd = end; fd < DESCRIPTORS_MAX; fd++)
        close(fd);
    loop_forget();
}

bool spawn_detached(void (*run)(void *context), void *context, int *const *kept, int count)
{
    const pid_t middle = fork_without_handlers();

    if (middle < 0)
        return false;
    if (middle > 0) {
        const int status = wait_for(middle);

        errno = EAGAIN;
        return status == 0;
    }

    /* The second fork leaves an orphan, which nobody has to wait for. */
    setsid();
    close_all_but(kept, count);

    const pid_t pid = chdir("/") == 0 ? fork() : -1;
    if (pid == 0)
        run(context);
    _exit(pid < 0);
}
