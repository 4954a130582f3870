#include "support/pty/program.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "base/stopwatch.h"
#include "support/fixture/home.h"
#include "support/pty/run.h"
#include "support/test.h"

enum { SERVERS_MAX = 8, PATIENCE_MS = 30000, RECHECK_MS = 10, PTY_HEIGHT = 26 };

static const char output_name[] = "program.log";

static pid_t servers[SERVERS_MAX];
static int server_count;
static char server_log[32]; /* that of the latest */

const char *program_find(const char *name)
{
    static char path[PATH_MAX];
    const char *usual = getenv("PATH"), *found = NULL;
    struct buffer folders = { 0 };

    buffer_printf(&folders, "%s:/usr/sbin:/usr/local/sbin", usual ? usual : "/usr/bin:/bin");
    for (char *folder = strtok(folders.data, ":"); folder && !found; folder = strtok(NULL, ":")) {
        snprintf(path, sizeof path, "%s/%s", folder, name);
        if (access(path, X_OK) == 0)
            found = path;
    }
    buffer_free(&folders);
    return found;
}

const char *program_require(const char *name)
{
    const char *path = program_find(name);

    if (!path)
        fail_msg("%s is not installed", name);
    return path;
}

static pid_t start(const char *const *command, const char *log_name)
{
    const char *path = program_require(command[0]), *log = home_write(log_name, "");
    const pid_t child = fork();

    assert_true(child >= 0);
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(open(log, O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
        dup2(STDOUT_FILENO, STDERR_FILENO);
        run_exec_program(path, command + 1, NULL);
    }
    return child;
}

int program_try(const char *const *command)
{
    const pid_t child = start(command, output_name);
    int status = 0;

    assert_int_equal(waitpid(child, &status, 0), child);
    return run_status(status);
}

const char *program_output(void)
{
    return home_read(output_name);
}

const char *program_run(const char *const *command)
{
    if (program_try(command) != 0)
        fail_msg("%s failed:\n%s", command[0], program_output());
    return program_output();
}

struct pty *program_on_pty(const char *const *command)
{
    return pty_start((struct pty_options){
        .program = program_require(command[0]), .args = command + 1, .height = PTY_HEIGHT });
}

/* Pauses between two looks at a condition. False once the limit has passed. */
static bool wait_on(int64_t limit)
{
    poll(NULL, 0, RECHECK_MS);
    return now_ms() < limit;
}

const char *program_serve(const char *const *command, const char *ready)
{
    const int64_t limit = now_ms() + PATIENCE_MS;
    const char *log = server_log;

    assert_true(server_count < SERVERS_MAX);
    snprintf(server_log, sizeof server_log, "server-%d.log", server_count);

    const pid_t server = start(command, log);
    servers[server_count++] = server;
    while (!strstr(home_read(log), ready)) {
        if (waitpid(server, NULL, WNOHANG) == server) {
            server_count--;
            print_error("%s has ended:\n%s", command[0], home_read(log));
            return NULL;
        }
        if (!wait_on(limit))
            fail_msg("gave up waiting for %s:\n%s", command[0], home_read(log));
    }
    return home_read(log);
}

const char *program_server_output(void)
{
    return home_read(server_log);
}

void program_wait_gone(pid_t pid)
{
    const int64_t limit = now_ms() + PATIENCE_MS;

    while (waitpid(pid, NULL, WNOHANG) != pid && kill(pid, 0) == 0)
        if (!wait_on(limit))
            fail_msg("process %ld is still running", (long)pid);
}

int program_setup(void **state)
{
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1); /* orphans become ours, and so can be waited for */
#endif
    return home_setup(state);
}

static bool all_children_end(void)
{
    const int64_t limit = now_ms() + PATIENCE_MS;

    for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) >= 0;)
        if (ended == 0 && !wait_on(limit))
            return false;
    return true;
}

/* The home goes last, since a game that is being hung up on still saves into it. */
int program_teardown(void **state)
{
    const bool closed = pty_close_all();

    while (server_count > 0)
        kill(servers[--server_count], SIGTERM);

    const bool ended = all_children_end();
    if (!ended)
        print_error("A process has stayed behind.\n");
    home_teardown(state);
    return closed && ended ? 0 : -1;
}
