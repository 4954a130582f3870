/* What must be done for a guest before anything else in the program. */
#ifndef CLI_PLAY_GUEST_H
#define CLI_PLAY_GUEST_H

/* If the command is `guest`, cleans the environment before the C library takes a path from it. */
void guest_prepare(int argc, char **argv);

#endif
