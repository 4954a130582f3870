#include "support/pty/child.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/pty/run.h"
#include "support/test.h"

enum { DESCRIPTORS = 256, SIGNAL_FOREGROUND = SIGUSR1 };

/* These two are used in the shell's process only. */
static volatile sig_atomic_t shell_game, shell_hung_up;

static void shell_on_signal(int number)
{
    const int saved = errno;

    if (number == SIGHUP) {
        shell_hung_up = true;
        kill(-shell_game, SIGHUP);
    } else {
        tcsetpgrp(STDIN_FILENO, shell_game);
    }
    kill(-shell_game, SIGCONT);
    errno = saved;
}

static void shell_report(int reports, int value)
{
    if (write(reports, &value, sizeof value) != (ssize_t)sizeof value)
        _exit(EXIT_FAILURE);
}

static void shell_take_terminal(int slave, int reports)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int fd = 0; fd <= STDERR_FILENO; fd++)
        dup2(slave, fd);
    for (int fd = STDERR_FILENO + 1; fd < DESCRIPTORS; fd++)
        if (fd != reports)
            close(fd);
    signal(SIGTTOU, SIG_IGN);
}

/* Reports the game's process id, then each status that waitpid() gives. */
static _Noreturn void shell_run(int reports, const struct pty_options *options)
{
    const struct sigaction action = { .sa_handler = shell_on_signal, .sa_flags = SA_RESTART };
    int status = 0;

    shell_game = fork();
    if (shell_game < 0)
        _exit(EXIT_FAILURE);
    if (shell_game == 0) {
        setpgid(0, 0);
        tcsetpgrp(STDIN_FILENO, getpid());
        run_exec_program(options->program ? options->program : run_game_path(), options->args,
                         options->env);
    }
    sigaction(SIGNAL_FOREGROUND, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    if (options->no_sighup)
        signal(SIGHUP, SIG_IGN);
    shell_report(reports, shell_game);

    while (waitpid(shell_game, &status, WUNTRACED) == shell_game) {
        tcsetpgrp(STDIN_FILENO, getpgrp());
        shell_report(reports, status);
    }

    /* The terminal is kept for the test to look at, until it is closed. */
    signal(SIGHUP, SIG_DFL);
    if (!shell_hung_up && isatty(STDIN_FILENO))
        pause();
    _exit(EXIT_SUCCESS);
}

static int read_report(const struct child *job)
{
    int value = 0;

    assert_int_equal(read(job->reports, &value, sizeof value), sizeof value);
    return value;
}

void child_start(struct child *job, const struct pty_options *options)
{
    int reports[2];

    *job = (struct child){ .master = posix_openpt(O_RDWR | O_NOCTTY) };
    assert_true(job->master >= 0 && grantpt(job->master) == 0 && unlockpt(job->master) == 0);
    job->slave = open(ptsname(job->master), O_RDWR | O_NOCTTY | O_CLOEXEC);
    assert_int_equal(tcgetattr(job->slave, &job->found), 0);
    assert_int_equal(pipe(reports), 0);
    fcntl(job->master, F_SETFL, O_NONBLOCK);
    fcntl(job->master, F_SETFD, FD_CLOEXEC);
    fcntl(reports[1], F_SETFD, FD_CLOEXEC);
    child_resize(job, options->width, options->height);

    job->shell = fork();
    assert_true(job->shell >= 0);
    if (job->shell == 0) {
        shell_take_terminal(job->slave, reports[1]);
        shell_run(reports[1], options);
    }
    close(reports[1]);
    job->reports = reports[0];
    job->game = read_report(job);
}

void child_take_report(struct child *job)
{
    job->wait_status = read_report(job);
    job->stopped = WIFSTOPPED(job->wait_status);
    job->ended = !job->stopped;
}

void child_resize(struct child *job, int width, int height)
{
    const struct winsize size = { .ws_col = (unsigned short)width,
                                  .ws_row = (unsigned short)height };

    assert_int_equal(ioctl(job->master, TIOCSWINSZ, &size), 0);
}

void child_foreground(struct child *job)
{
    job->stopped = false;
    kill(job->shell, SIGNAL_FOREGROUND);
}

void child_hang_up(struct child *job)
{
    if (job->master < 0)
        return;
    close(job->slave);
    close(job->master);
    job->master = job->slave = -1;
}

void child_close(struct child *job)
{
    if (!job->ended)
        kill(job->game, SIGKILL);
    kill(job->shell, SIGKILL);
    waitpid(job->shell, NULL, 0);
    child_hang_up(job);
    close(job->reports);
}
