/* A player who does things at random, but more often those that get somewhere. */
#ifndef SUPPORT_PTY_MONKEY_H
#define SUPPORT_PTY_MONKEY_H

#include "base/rng.h"
#include "support/pty/pty.h"

/*
 * For the game's arguments. Esc takes a silence to be told from Alt, so F9 stands in for it too;
 * and F8 quits, even from a text field.
 */
#define MONKEY_ARGS "--set", "key-close={Esc,F9}", "--set", "key-quit=F8"

/*
 * Sends a burst of keys, mouse reports, pastes and resizes, waits until the game has read it or has
 * ended, and returns how many there were. It never interrupts or stops the game, but may quit it.
 */
int monkey_burst(struct pty *pty, struct rng *rng);

#endif
