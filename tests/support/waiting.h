/* The games that wait in the home of support/home.h, and the ways of leaving one there. */
#ifndef SUPPORT_WAITING_H
#define SUPPORT_WAITING_H

#include "support/pty.h"

#define WAITING_FOLDER ".local/state/sweepstone/"

enum departure { LEAVE_BY_QUIT, LEAVE_BY_HANG_UP, LEAVE_BY_TERM, LEAVE_BY_KILL, DEPARTURES };

/* Lets the game take in what was sent, ends it that way and waits until it has gone. */
void waiting_leave(struct pty *pty, enum departure departure);

/* Waits until a file in the folder holds `text`. */
void waiting_expect_saved(struct pty *pty, const char *name, const char *text);

/* Checks that the folder holds just these files: names in order, each followed by a space. */
void waiting_expect_files(const char *names);

/* Puts a file of tests/samples into the folder. */
void waiting_plant(const char *sample, const char *name);

#endif
