#include "base/policy.h"

static bool guest;

bool policy_is_guest(void)
{
    return guest;
}

bool policy_may_spawn(struct error *error)
{
    return !guest || error_set(error, "A guest cannot start other programs.");
}
