/*
 * Runs a program that is not trusted to end. A keeper process stands between us, and kills the
 * program and its descendants as soon as its lifeline closes, which happens however we die.
 */
#ifndef BASE_KEEPER_H
#define BASE_KEEPER_H

#include "base/channel.h"

/* Start from { 0 }. It must not move in memory while it is running. */
struct keeper {
    bool running;
    struct channel channel; /* the program's stdin and stdout; it has no stderr and no terminal */
    int lifeline;
};

/* Splits `command` as base/words does. False, with errno set, if there is no process for it. */
bool keeper_start(struct keeper *keeper, const char *command);

/* Once the channel has ended: the errno if the program could not be started, and otherwise 0. */
int keeper_failure(const struct keeper *keeper);

/* Gives the program a moment to end by itself, without waiting. Does nothing unless running. */
void keeper_stop(struct keeper *keeper);

#endif
