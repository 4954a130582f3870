#include "support/pty/run.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/util.h"
#include "support/fixture/home.h"
#include "support/test.h"

enum {
    ARGS_MAX = 64,
    LIMIT_SECONDS = 60,
    STATUS_SANITIZER = 99, /* as tests/run asks */
    STATUS_NOT_STARTED = 127,
};

static void change_environment(const char *const *changes)
{
    for (; changes && *changes; changes++) {
        if (strchr(*changes, '='))
            putenv(memory_string(*changes));
        else
            unsetenv(*changes);
    }
}

/* Whatever started the tests may have had signals ignored or blocked. */
static void reset_signals(void)
{
    sigset_t none;

    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){ 0, 0 });
}

const char *run_game_path(void)
{
    const char *game = getenv("SWEEPSTONE");

    return game ? game : "build/sweepstone";
}

_Noreturn void run_exec(const char *const *args, const char *const *env)
{
    run_exec_program(run_game_path(), args, env);
}

_Noreturn void run_exec_program(const char *path, const char *const *args, const char *const *env)
{
    char *argv[ARGS_MAX + 2] = { memory_string(path) };

    for (int i = 0; args && args[i] && i < ARGS_MAX; i++)
        argv[i + 1] = memory_string(args[i]);
    change_environment(LIST("LANG=C.UTF-8", "LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANGUAGE",
                            "LC_TIME", "LC_NUMERIC", "LINES", "COLUMNS", "COLORTERM", "COLORFGBG",
                            "TMUX", "TERM=xterm-256color"));
    change_environment(env);
    reset_signals();
    execv(argv[0], argv);
    perror(argv[0]);
    _exit(STATUS_NOT_STARTED);
}

int run_status(int wait_status)
{
    if (WIFSIGNALED(wait_status))
        return RUN_SIGNALLED + WTERMSIG(wait_status);
    if (WEXITSTATUS(wait_status) == STATUS_SANITIZER)
        fail_msg("a sanitizer stopped the game");
    if (WEXITSTATUS(wait_status) == STATUS_NOT_STARTED)
        fail_msg("the game could not be started: build it, or name it in SWEEPSTONE");
    return WEXITSTATUS(wait_status);
}

struct run run_with(struct run_options options)
{
    const char *streams[] = {
        home_write(".stdin", options.input ? options.input : ""),
        home_write(".stdout", ""),
        home_write(".stderr", ""),
    };
    const pid_t child = fork();
    int status = 0;

    assert_true(child >= 0);
    if (child == 0) {
        setsid();
        for (int fd = 0; fd < COUNT_OF(streams); fd++)
            dup2(open(streams[fd], O_RDWR | O_CLOEXEC), fd);
        alarm(LIMIT_SECONDS);
        run_exec(options.args, options.env);
    }
    assert_int_equal(waitpid(child, &status, 0), child);

    struct run run = { .out = home_read(".stdout"), .err = home_read(".stderr") };
    for (int fd = 0; fd < COUNT_OF(streams); fd++)
        unlink(streams[fd]);
    if (WIFSIGNALED(status) || WEXITSTATUS(status) >= STATUS_SANITIZER)
        print_error("%s", run.err);
    run.status = run_status(status);
    if (run.status == RUN_SIGNALLED + SIGALRM)
        fail_msg("the game did not end within %d seconds", LIMIT_SECONDS);
    return run;
}
