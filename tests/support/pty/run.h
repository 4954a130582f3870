/*
 * Runs the game without a terminal. The game is the file that SWEEPSTONE names, or else
 * build/sweepstone, and its home is that of support/fixture/home.h.
 */
#ifndef SUPPORT_PTY_RUN_H
#define SUPPORT_PTY_RUN_H

enum { RUN_SIGNALLED = 128 }; /* plus its number: the status of a game that a signal ended */

struct run_options {
    const char *const *args; /* after the program's name; see LIST() */
    const char *const *env;  /* "NAME=value" sets a variable, "NAME" unsets it */
    const char *input;       /* stdin; empty if NULL */
};

/* The strings last until the home's teardown. */
struct run {
    int status;
    const char *out, *err;
};

/* A game that hangs, or that a sanitizer stops, fails the test. */
struct run run_with(struct run_options options);

#define run_game(...)                                                                              \
    run_with((struct run_options){ .args = (const char *const[]){ __VA_ARGS__, NULL } })

/* For other ways to start it: in a forked child, becomes the game, under LANG=C.UTF-8. */
_Noreturn void run_exec(const char *const *args, const char *const *env);
_Noreturn void run_exec_program(const char *path, const char *const *args, const char *const *env);

const char *run_game_path(void);

/* Turns the status of waitpid() into one of ours. Fails the test if a sanitizer gave it. */
int run_status(int wait_status);

#endif
