/*
 * Other people's programs, run in the home of support/fixture/home.h with the environment of
 * support/pty/run.h. A command is a program's name and its arguments.
 */
#ifndef SUPPORT_PTY_PROGRAM_H
#define SUPPORT_PTY_PROGRAM_H

#include "support/pty/pty.h"

/* NULL if it is not installed. Lasts until the next call. */
const char *program_find(const char *name);

/* The same, but this and all that follow fail the test, by its name, if it is not installed. */
const char *program_require(const char *name);

/* Waits for a command and returns its status; program_output() then has what it wrote. */
int program_try(const char *const *command);
const char *program_output(void);

/* Fails the test unless the command succeeds, and returns what it wrote. */
const char *program_run(const char *const *command);

/* Starts a command on a new terminal, a little taller than the game needs. */
struct pty *program_on_pty(const char *const *command);

/*
 * Starts a command that runs until the teardown, and waits until it has written `ready`. Returns
 * what it has written, or NULL if it ended first.
 */
const char *program_serve(const char *const *command, const char *ready);

/* All that the latest of them has written so far. */
const char *program_server_output(void);

/* Waits until a process has gone, whoever started it. */
void program_wait_gone(pid_t pid);

/*
 * A cmocka setup and teardown. The teardown closes every terminal and ends what is being served.
 * On Linux it then waits for all their descendants, and fails if one stays behind.
 */
int program_setup(void **state);
int program_teardown(void **state);

#define program_test(test) cmocka_unit_test_setup_teardown(test, program_setup, program_teardown)

#endif
