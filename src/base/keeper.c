#include "base/keeper.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/policy.h"
#include "base/spawn.h"
#include "base/words.h"

enum { GRACE_NS = 50000000 };

/* What the keeper's process is given. */
struct charge {
    struct words words;
    int stream, lifeline;
    int folder; /* ours, against which a relative path is meant; negative if it is unreadable */
};

static void on_signal(int number)
{
    (void)number;
}

/* Waits for a signal, a timeout or the end of `lifeline`; that may be -1. True for the last. */
static bool pause_for(int lifeline, const struct timespec *timeout)
{
    sigset_t none;
    fd_set readable;

    sigemptyset(&none);
    FD_ZERO(&readable);
    if (lifeline >= 0)
        FD_SET(lifeline, &readable);
    return pselect(lifeline + 1, &readable, NULL, NULL, timeout, &none) > 0;
}

/* Leaves the process unreaped, so that the number of its group stays ours to signal. */
static bool has_ended(pid_t pid)
{
    siginfo_t info = { 0 };

    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* On Linux, descendants that have left the group become the keeper's children once orphaned. */
static bool kill_first_child(void)
{
    const int fd = open("/proc/thread-self/children", O_RDONLY);
    char text[32] = "";

    if (fd < 0)
        return false;

    const pid_t child = read(fd, text, sizeof text - 1) > 0 ? (pid_t)strtol(text, NULL, 10) : 0;

    close(fd);
    return child > 0 && kill(child, SIGKILL) == 0 && waitpid(child, NULL, 0) == child;
}

static pid_t start_program(const struct charge *charge)
{
    const struct spawn_request request = {
        .words = (const char *const *)charge->words.list,
        .streams = { charge->stream, charge->stream, SPAWN_NOWHERE },
    };

    fcntl(charge->stream, F_SETFD, FD_CLOEXEC);
    fcntl(charge->lifeline, F_SETFD, FD_CLOEXEC);
    if (charge->folder >= 0 && (fchdir(charge->folder) != 0 || close(charge->folder) != 0))
        return 0;
    return spawn_tethered(request, SPAWN_NOWHERE);
}

static void keep(void *context)
{
    const struct charge *charge = context;
    const struct sigaction wake = { .sa_handler = on_signal };
    sigset_t children;

#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_NAME, "engine-keeper"); /* so that killing us by name spares it */
#endif
    sigemptyset(&children);
    sigaddset(&children, SIGCHLD);
    pthread_sigmask(SIG_BLOCK, &children, NULL);
    sigaction(SIGCHLD, &wake, NULL);

    const pid_t pid = start_program(charge);
    const int failure = errno;

    if (!pid) {
        send(charge->lifeline, &failure, sizeof failure, MSG_NOSIGNAL);
        return;
    }
    close(charge->stream);
    while (!has_ended(pid) && !pause_for(charge->lifeline, NULL))
        continue;
    if (!has_ended(pid))
        pause_for(-1, &(struct timespec){ .tv_nsec = GRACE_NS });
    kill(-pid, SIGKILL);
    waitpid(pid, NULL, 0);
    while (kill_first_child())
        continue;
}

/* The first end is for this process. */
static bool make_pair(int ends[2])
{
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    return true;
}

bool keeper_start(struct keeper *keeper, const char *command)
{
    struct charge charge = { .folder = -1 };
    int streams[2] = { -1, -1 };
    int lifelines[2] = { -1, -1 };

    if (!policy_may_spawn(NULL))
        return false;
    signal(SIGPIPE, SIG_IGN);
    words_split(&charge.words, command);
    errno = ENOENT;
    if (charge.words.count > 0 && make_pair(streams) && make_pair(lifelines)) {
        int *const kept[] = { &charge.stream, &charge.lifeline, &charge.folder };

        charge.stream = streams[1];
        charge.lifeline = lifelines[1];
        charge.folder = open(".", O_RDONLY | O_CLOEXEC);
        keeper->running = spawn_detached(keep, &charge, kept, COUNT_OF(kept) - (charge.folder < 0));
    }

    const int failure = errno;
    const int unused[] = { streams[1], lifelines[1], charge.folder,
                           keeper->running ? -1 : streams[0], keeper->running ? -1 : lifelines[0] };

    for (int i = 0; i < COUNT_OF(unused); i++)
        if (unused[i] >= 0)
            close(unused[i]);
    words_free(&charge.words);
    if (keeper->running) {
        keeper->channel = (struct channel){ 0 };
        keeper->lifeline = lifelines[0];
        channel_open(&keeper->channel, streams[0]);
    }
    errno = failure;
    return keeper->running;
}

int keeper_failure(const struct keeper *keeper)
{
    int failure = 0;

    return read(keeper->lifeline, &failure, sizeof failure) == sizeof failure ? failure : 0;
}

void keeper_stop(struct keeper *keeper)
{
    if (!keeper->running)
        return;
    channel_close(&keeper->channel);
    close(keeper->lifeline);
    keeper->running = false;
}
