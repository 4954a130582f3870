/*
 * A client and its line to the referee: a Unix socket on this machine, or ssh to another. The line
 * is served by base/loop, and is dialled again by itself when it is cut. The seat's token is kept
 * in the state folder, so that the player can come back after a kill.
 */
#ifndef TABLE_LINK_H
#define TABLE_LINK_H

#include "base/error.h"
#include "table/client.h"

enum { TABLE_CODE_SIZE = 12, TABLE_HOST_SIZE = 256 };

/* Where a table is. */
struct table_address {
    char host[TABLE_HOST_SIZE]; /* [USER@]HOST; "" for this machine */
    char code[TABLE_CODE_SIZE]; /* such as "k7m2-9xqp4d"; only the first group for an open table */
};

/* Reads [[USER@]HOST:]CODE, in any case and with or without the hyphen. */
bool table_address_parse(const char *text, struct table_address *address, struct error *error);

struct table_request {
    struct table_address address; /* with no code to host */
    bool hosting;
    struct table_terms terms; /* when hosting */
    bool watch;
    const char *name;                         /* "" for the login name */
    const char *ssh_command, *remote_program; /* the settings of those names */
};

enum link_status {
    LINK_SEATED,
    LINK_REDIALLING,
    LINK_NEEDS_DIAL, /* ssh needs to ask for a password: see table_link_dial() */
    LINK_ENDED,      /* the referee has gone, or has refused: see table_link_problem() */
};

struct table_link;

/*
 * Hosts or joins, and waits until seated; NULL if that fails. With a host in the address, ssh may
 * use the terminal for its prompts meanwhile. Otherwise the wait is a few seconds at most.
 */
struct table_link *table_link_open(const struct table_request *request, struct error *error);

/* Dials again in the same way, for LINK_NEEDS_DIAL. */
bool table_link_dial(struct table_link *link, struct error *error);

/* Moves lines both ways, and redials. Call it after every wake-up; returns when next to call it. */
int64_t table_link_tick(struct table_link *link, int64_t now);

/* Hangs up, as before a suspension, so that the others see "away". The next tick dials again. */
void table_link_hang_up(struct table_link *link);

/* Frees the link, after a brief wait for its last actions. With `leave` the seat is given up. */
void table_link_close(struct table_link *link, bool leave);

struct table_client *table_link_client(struct table_link *link);
enum link_status table_link_status(const struct table_link *link);
const struct table_address *table_link_address(const struct table_link *link);

/* Why the link has ended, as a sentence. */
const char *table_link_problem(const struct table_link *link);

/* The table at which this player last had a seat that no other terminal holds; false if none. */
bool table_find_unfinished(struct table_address *address);

struct table_listing {
    struct table_address address;
    struct table_terms terms;
    char host_name[TABLE_NAME_SIZE];
    int players, watchers;
};

/* Lists up to `most` open tables on this machine, in a second at most, and returns how many. */
int table_list_open(struct table_listing *listings, int most);

#endif
