/*
 * The game as a job on a new terminal. The kernel ignores a request to stop a process that no
 * shell could continue, so a stand-in for one leads the session and reports what the game does.
 */
#ifndef SUPPORT_PTY_CHILD_H
#define SUPPORT_PTY_CHILD_H

#include "support/pty/pty.h"

struct child {
    int master, slave; /* -1 after a hang-up */
    int reports;       /* readable when child_take_report() has something to take */
    pid_t shell, game;
    struct termios found;
    bool stopped, ended;
    int wait_status;
};

void child_start(struct child *job, const struct pty_options *options);
void child_take_report(struct child *job);
void child_resize(struct child *job, int width, int height);
void child_foreground(struct child *job);
void child_hang_up(struct child *job);

/* Kills whatever is left. */
void child_close(struct child *job);

#endif
