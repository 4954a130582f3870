/* One connection to a referee, from the call to the cut: a socket, or ssh and a relay. */
#ifndef TABLE_CONNECTION_H
#define TABLE_CONNECTION_H

#include "net/ssh.h"
#include "table/link.h"

/* Where to call. The connection borrows it, and fills in the code of a table that it makes. */
struct table_route {
    struct table_address address;
    char *ssh_command, *remote_program;
    struct table_terms terms;     /* of the table to make, while the address has no code */
    char token[TABLE_TOKEN_SIZE]; /* of its host */
};

enum connection_state {
    CONNECTION_CLOSED,
    CONNECTION_CALLING, /* the relay has not greeted yet */
    CONNECTION_ASKING,  /* the relay has not named the table yet */
    CONNECTION_OPEN,
};

/* Why a connection has closed. */
enum connection_end {
    END_CUT,        /* another call may get through */
    END_LOCKED_OUT, /* another call will only get through if ssh may prompt */
    END_NO_TABLE,
    END_HOPELESS,
};

/* Start from { 0 }. It must not move in memory until it has closed. */
struct connection {
    enum connection_state state;
    enum connection_end end;
    struct error problem; /* the end in words */
    struct table_route *route;
    struct channel channel;
    struct ssh ssh;
    int64_t beat_at;
};

/* Calls, and may have closed again at once. With `prompts`, ssh has the terminal meanwhile. */
void connection_dial(struct connection *connection, struct table_route *route, bool prompts);

/* Deals with the relay's own lines, up to the point at which the connection opens. */
void connection_shake_hands(struct connection *connection);

/* Takes the referee's next line; false if none waits. */
bool connection_take(struct connection *connection, struct inbox_line *line);

/*
 * Beats, and closes a connection that has been cut, once its lines are taken. A socket may stay
 * silent unless an answer is `awaited`. Returns when next to be called.
 */
int64_t connection_tick(struct connection *connection, bool awaited);

/* Sleeps until the connection has news, or until `deadline`. Nothing else in the loop is served. */
void connection_wait(struct connection *connection, int64_t deadline);

/* Closes the connection, if it is not closed. */
void connection_close(struct connection *connection);

#endif
