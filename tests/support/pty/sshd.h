/* A real sshd on the loopback address, with keys and a port of its own. */
#ifndef SUPPORT_PTY_SSHD_H
#define SUPPORT_PTY_SSHD_H

/*
 * Starts it until program_teardown(). `ssh -F HOME/ssh_config 127.0.0.1` then logs in with the key
 * HOME/player, to the same home, whose tables/ is SWEEPSTONE_TABLES.
 */
void sshd_start(void);

#endif
