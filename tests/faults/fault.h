/* Trouble with the disk, for a program whose write, fsync, close and rename are wrapped. */
#ifndef FAULTS_FAULT_H
#define FAULTS_FAULT_H

#include <stdbool.h>

enum fault {
    FAULT_ERROR, /* the call fails with EIO */
    FAULT_FULL,  /* a write stores half; it or any other call leaves the disk full for good */
    FAULT_KILL,  /* a write stores half, and the process is killed */
    FAULT_SLOW,  /* nothing fails, but every sync takes FAULT_SLOW_MS */
};

enum { FAULT_SLOW_MS = 60 };

/* Lets `spared` calls on files and folders pass, and strikes the next. */
void fault_arm(enum fault fault, int spared);

bool fault_struck(void);

#endif
