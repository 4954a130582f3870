/* ssh, as a pipe to `PROGRAM relay` on another machine. */
#ifndef NET_SSH_H
#define NET_SSH_H

#include <sys/types.h>
#include <termios.h>

#include "base/channel.h"
#include "base/error.h"

struct ssh_request {
    const char *command; /* words, which quotes may hold together; "" for ssh */
    const char *host;    /* [USER@]HOST */
    const char *program; /* its name or path on that host; "" for sweepstone */
    bool prompts;        /* ssh has the terminal, until ssh_take_terminal() */
};

/* It must not move in memory while it runs. */
struct ssh {
    struct ssh_request request; /* whose texts are borrowed */
    pid_t pid;
    struct channel remarks; /* its stderr */
    struct message remark;  /* the last line of that */
    bool locked_out;        /* it has said that it needs a password, or the host's key confirmed */
    int terminal;           /* the one it has been lent, or -1 */
    struct termios modes;   /* of that, as they were */
};

/* Whether `host` is a plain [USER@]HOST, which can be neither an option nor a command. */
bool ssh_check_host(const char *host, struct error *error);

/* Returns a non-blocking descriptor for the far program's stdin and stdout, or -1. */
int ssh_start(struct ssh *ssh, struct ssh_request request, struct error *error);

/* Takes what ssh has written to stderr. That is shown only while ssh has the terminal. */
void ssh_listen(struct ssh *ssh);

/* Takes the terminal back: ssh then gets neither keys nor the signals that they send. */
void ssh_take_terminal(struct ssh *ssh);

/*
 * Ends ssh and whatever it has started, after up to `grace_ms` for it to end by itself. `reason`,
 * which may be NULL, says why it would not have reached the program, and what to do.
 */
void ssh_stop(struct ssh *ssh, int grace_ms, struct error *reason);

#endif
