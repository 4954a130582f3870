/* What this process may touch. Whoever opens a path or starts a program asks here first. */
#ifndef BASE_POLICY_H
#define BASE_POLICY_H

#include <stdbool.h>

#include "base/error.h"

/* The most that a player may use. For anyone but a guest, each is INT_MAX. */
struct policy_limits {
    int board_side;    /* of a Minesweeper board */
    int think_seconds; /* for one move of the computer */
    int threads;       /* in one search */
    int tables;        /* that the player has made, and that still run */
    int disk_bytes;    /* in the player's own folder */
    int idle_ms;       /* without input, after which the player is let go */
};

/*
 * Makes the player a guest for good, who reaches only what is under two folders: `own`, and
 * `common`, which all guests share. Call it before any thread starts. The strings are copied.
 */
void policy_confine(const char *own, const char *common);

/* Whether the player is a guest, who has no account on this machine. */
bool policy_is_guest(void);

/* The folders given to policy_confine(); NULL unless the player is a guest. */
const char *policy_own_folder(void);
const char *policy_common_folder(void);

const struct policy_limits *policy_limits(void);

/* Whether a path lies in a guest's own folder. */
bool policy_owns(const char *path);

/* Whether a path may be read, written, listed or looked for. A refusal also sets errno. */
bool policy_may_open(const char *path, struct error *error);

/* Whether the player may name or pick a file. */
bool policy_may_browse(struct error *error);

/* Whether the top tens may be erased. */
bool policy_may_erase(struct error *error);

/* Whether another program may be started. A refusal also sets errno. */
bool policy_may_spawn(struct error *error);

/* Whether the program may stop, and leave the terminal to whatever started it. */
bool policy_may_suspend(void);

#endif
