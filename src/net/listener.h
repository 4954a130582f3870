/*
 * Unix sockets that any account on this machine can reach, and none but the owner can change. Each
 * is ROOT/sweepstone-NAME/socket, where ROOT is $SWEEPSTONE_TABLES or /tmp. Whoever listens holds a
 * lock on the folder, by which the owner tells a live folder from one that a kill has left.
 */
#ifndef NET_LISTENER_H
#define NET_LISTENER_H

#include <stdbool.h>

#include "net/code.h"

struct listener {
    char name[CODE_NAME_LENGTH + 1];
    char *path; /* of the folder, from / */
    int folder; /* its descriptor, which holds the lock */
    int socket; /* non-blocking */
};

/* Listens under a fresh name. A `listed` socket is found by listener_list(). `maker` is any text,
 * by which listener_sweep() counts. */
bool listener_open(struct listener *listener, bool listed, const char *maker, struct error *error);

/* Writes this process's id to the file "pid" in the folder, for whoever must end it. */
void listener_sign(const struct listener *listener);

/* A new connection, non-blocking; -1 if none waits. */
int listener_accept(const struct listener *listener);

/* Removes the folder. The listener must still be closed. */
void listener_remove(const struct listener *listener);

/* Closes this process's descriptors. A forked child goes on listening. */
void listener_close(struct listener *listener);

struct listener_census {
    int live; /* sockets of this account */
    int made; /* those of them that the given maker opened */
};

/* Removes this account's stale folders, and counts the others. */
struct listener_census listener_sweep(const char *maker);

/* Gives the names of up to `most` listed sockets, in order, and returns how many. */
int listener_list(char (*names)[CODE_NAME_LENGTH + 1], int most);

/*
 * Connects to the socket that a code names, without waiting. Returns a non-blocking descriptor, or
 * -1 with errno set, to ENOENT if nobody listens there.
 */
int listener_connect(const char *code);

#endif
