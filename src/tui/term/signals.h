/* Signals, turned into flags. Each wakes the loop. */
#ifndef TUI_TERM_SIGNALS_H
#define TUI_TERM_SIGNALS_H

#include <stdbool.h>

enum signal_flag {
    SIGNAL_RESIZE = 1 << 0,
    SIGNAL_SUSPEND = 1 << 1,
    SIGNAL_CONTINUE = 1 << 2,
    SIGNAL_CHILD = 1 << 3,
};

/*
 * Takes over the signals, except those that the program was started ignoring. Before a fatal one
 * ends the program `rescue` is called, which must be safe in a handler. The loop must be open.
 */
void signals_install(void (*rescue)(void));

/* Whether the signal has come since this was last asked. */
bool signals_take(enum signal_flag flag);

/* Whether SIGINT, SIGTERM or SIGHUP has asked the program to end. */
bool signals_quitting(void);

/* Ends the program by such a signal, if one came, so that the user's shell knows why. */
void signals_finish(void);

/*
 * Stops the process, or its whole job, by SIGTSTP or SIGTTOU, and returns once it is continued.
 * False if it never stopped, as happens where no shell could continue it.
 */
bool signals_stop(int number, bool whole_job);

#endif
