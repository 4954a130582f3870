#include "net/ssh.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/language.h"
#include "base/policy.h"
#include "base/spawn.h"
#include "base/stopwatch.h"
#include "base/words.h"

#define PLAIN "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._-+@:"

/* How the far shell, an older sweepstone and ssh itself report a failure. */
enum { EXIT_USAGE = 2, EXIT_CANNOT_RUN = 126, EXIT_NOT_FOUND = 127, EXIT_SSH = 255 };

enum { REAP_POLL_MS = 2 };

/* ssh takes an IPv6 address without its brackets. */
static void add_host(struct words *words, const char *host)
{
    struct buffer word = { 0 };

    for (; *host; host++) {
        if (!strchr("[]", *host))
            buffer_add_char(&word, *host);
    }
    words_add(words, buffer_text(&word));
    buffer_free(&word);
}

/* sshd gives the program's name to a shell, for which all but a leading "~/" is made plain text. */
static void add_program(struct words *words, const char *program)
{
    struct buffer word = { 0 };

    for (const char *at = program; *at; at++) {
        const bool home = at == program && strncmp(at, "~/", 2) == 0;

        if (*at == '\'')
            buffer_add_text(&word, "\\'");
        else if (home || strchr(PLAIN "/", *at) || (unsigned char)*at > 127)
            buffer_add_char(&word, *at);
        else
            buffer_printf(&word, "'%c'", *at);
    }
    words_add(words, buffer_text(&word));
    buffer_free(&word);
}

static struct words command_line(const struct ssh_request *request)
{
    struct words words = { 0 };

    words_split(&words, request->command);
    if (words.count == 0)
        words_add(&words, "ssh");
    words_split(&words, request->prompts ? "-T --" : "-T -o BatchMode=yes --");
    add_host(&words, request->host);
    add_program(&words, request->program);
    words_add(&words, "relay");
    return words;
}

bool ssh_check_host(const char *host, struct error *error)
{
    const char *at = strrchr(host, '@');
    const char *machine = at ? at + 1 : host;

    machine += strspn(machine, "[]");
    if (host[strspn(host, PLAIN "%[]")] || strchr("-@", host[strspn(host, "[]")]) ||
        strchr("-", *machine))
        return error_set(error, _("'%s' is not a host: write HOST or USER@HOST."), host);
    return true;
}

/* The terminal, if this process is in its foreground, and so has it to lend. */
static int lend_terminal(struct termios *modes)
{
    const int terminal = open("/dev/tty", O_RDWR | O_CLOEXEC);

    if (terminal < 0 || (tcgetpgrp(terminal) == getpgrp() && tcgetattr(terminal, modes) == 0))
        return terminal;
    close(terminal);
    return -1;
}

/* The first end is for this process. */
static bool make_pair(int ends[2])
{
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return false;
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return true;
}

int ssh_start(struct ssh *ssh, struct ssh_request request, struct error *error)
{
    int data[2] = { -1, -1 };
    int remarks[2] = { -1, -1 };

    if (!policy_may_spawn(error) || !ssh_check_host(request.host, error))
        return -1;
    if (!*request.program)
        request.program = "sweepstone";
    *ssh = (struct ssh){ .request = request };
    ssh->terminal = request.prompts ? lend_terminal(&ssh->modes) : -1;

    struct words words = command_line(&request);
    if (make_pair(data) && make_pair(remarks)) {
        const struct spawn_request child = { .words = (const char *const *)words.list,
                                             .streams = { data[1], data[1], remarks[1] } };

        ssh->pid = spawn_tethered(child, ssh->terminal < 0 ? SPAWN_NOWHERE : ssh->terminal);
    }
    if (ssh->pid) {
        channel_open(&ssh->remarks, remarks[0]);
    } else {
        error_set(error, _("Cannot start %s (%s): install OpenSSH's client, or set ssh-command."),
                  words.list[0], strerror(errno));
        ssh_take_terminal(ssh);
        close(data[0]);
        close(remarks[0]);
    }
    close(data[1]);
    close(remarks[1]);
    words_free(&words);
    return ssh->pid ? data[0] : -1;
}

void ssh_listen(struct ssh *ssh)
{
    struct inbox_line line;

    while (channel_take(&ssh->remarks, &line)) {
        message_set(&ssh->remark, "%s", line.text);
        ssh->locked_out |= strstr(line.text, "Permission denied (") ||
                           strstr(line.text, "Host key verification failed");
        if (ssh->terminal >= 0 && !(ssh->modes.c_lflag & TOSTOP))
            dprintf(ssh->terminal, "%s\r\n", ssh->remark.text);
    }
}

void ssh_take_terminal(struct ssh *ssh)
{
    if (ssh->terminal < 0)
        return;
    spawn_take_terminal(ssh->terminal);
    tcsetattr(ssh->terminal, TCSANOW, &ssh->modes);
    close(ssh->terminal);
    ssh->terminal = -1;
}

/* Leaves the process unreaped, so that the number of its group stays ours to signal. */
static bool has_ended(pid_t pid)
{
    siginfo_t info = { 0 };

    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static void explain(struct ssh *ssh, int status, struct error *reason)
{
    const char *host = ssh->request.host;
    const char *program = ssh->request.program;
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_SSH;
    char *remark = ssh->remark.text;
    const size_t length = strlen(remark);

    if (length == 0)
        message_set(&ssh->remark, _("it gave no reason"));
    else if (remark[length - 1] == '.')
        remark[length - 1] = '\0';

    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGINT)
        error_set(reason, _("The call to %s was cancelled."), host);
    else if (code == EXIT_NOT_FOUND || code == EXIT_CANNOT_RUN)
        error_set(
            reason,
            _("The program %s was not found on %s: install it there, or set remote-program to "
              "its path."),
            program, host);
    else if (code == EXIT_USAGE)
        error_set(reason,
                  _("The %s on %s is too old to play together: install a newer version there."),
                  program, host);
    else if (code == EXIT_SSH)
        error_set(reason, _("ssh cannot get through to %s (%s): check that 'ssh %s' works."), host,
                  remark, host);
    else
        error_set(reason, _("The command '%s relay' failed on %s (%s): check remote-program."),
                  program, host, remark);
}

void ssh_stop(struct ssh *ssh, int grace_ms, struct error *reason)
{
    const int64_t deadline = now_ms() + grace_ms;
    int status = 0;

    while (!has_ended(ssh->pid) && now_ms() < deadline)
        poll(NULL, 0, REAP_POLL_MS);
    kill(-ssh->pid, SIGKILL);
    waitpid(ssh->pid, &status, 0);
    ssh->pid = 0;
    ssh_take_terminal(ssh);
    channel_wait(&(struct channel *){ &ssh->remarks }, 1, 0);
    ssh_listen(ssh);
    channel_close(&ssh->remarks);
    explain(ssh, status, reason);
}
