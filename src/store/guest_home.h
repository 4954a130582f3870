/*
 * The guests' folders, under guests/ in the account's data folder: common/ for all of them,
 * users/NAME/ for a guest who is known by name, and one under visits/ for any other.
 */
#ifndef STORE_GUEST_HOME_H
#define STORE_GUEST_HOME_H

#include <stdbool.h>

#include "base/error.h"
#include "store/file/lock.h"

struct guest_home {
    char *folder;
    bool passing;     /* it lasts for this visit only */
    struct lock lock; /* held while such a visit lasts */
};

/*
 * Chooses the guest's folder, points HOME at it and confines the process by base/policy. `user` is
 * any printable text of at most PLAYER_NAME_MAX characters, or NULL for a folder that is removed
 * when this process ends, however it does.
 */
bool guest_home_enter(struct guest_home *home, const char *user, struct error *error);

/* Only for a home that was entered. */
void guest_home_leave(struct guest_home *home);

#endif
