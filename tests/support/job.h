/*
 * The game as a job on a new terminal. The kernel ignores a request to stop a process that no
 * shell could continue, so a stand-in for one leads the session and reports what the game does.
 */
#ifndef SUPPORT_JOB_H
#define SUPPORT_JOB_H

#include "support/pty.h"

struct job {
    int master, slave; /* -1 after a hang-up */
    int reports;       /* readable when job_take_report() has something to take */
    pid_t shell, game;
    struct termios found;
    bool stopped, ended;
    int wait_status;
};

void job_start(struct job *job, const struct pty_options *options);
void job_take_report(struct job *job);
void job_resize(struct job *job, int width, int height);
void job_foreground(struct job *job);
void job_hang_up(struct job *job);

/* Kills whatever is left. */
void job_close(struct job *job);

#endif
