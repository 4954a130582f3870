/* What this process may touch. Whoever opens a path or starts a program asks here first. */
#ifndef BASE_POLICY_H
#define BASE_POLICY_H

#include <stdbool.h>

#include "base/error.h"

/* Whether the player is a guest, who has no account on this machine. */
bool policy_is_guest(void);

/* Whether another program may be started. */
bool policy_may_spawn(struct error *error);

#endif
