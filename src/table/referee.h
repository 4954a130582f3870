/*
 * A table's referee: lines in and lines out, with no input or output of its own. `now` is
 * milliseconds on a monotonic clock. A peer is one connection; a seat outlives its peers.
 */
#ifndef TABLE_REFEREE_H
#define TABLE_REFEREE_H

#include "base/inbox.h"
#include "table/table.h"

enum {
    REFEREE_PEERS = TABLE_SEATS + 16, /* the rest are connections that have not joined yet */
    REFEREE_ABANDONED_MS = 60 * 60 * 1000,
};

struct referee;

/* `terms` must be valid. Whoever has `host_token` is the host. `seed` deals unseeded boards. */
struct referee *referee_new(const struct table_terms *terms, const char *secret,
                            const char *host_token, uint64_t seed, int64_t now);
void referee_free(struct referee *referee);

/* Gives a new connection a number below REFEREE_PEERS, or -1 if there is no room. */
int referee_connect(struct referee *referee, int64_t now);

void referee_hear(struct referee *referee, int number, const struct inbox_line *line, int64_t now);

/* The lines that wait for a peer. The caller sends them, and clears the buffer. */
struct buffer *referee_output(struct referee *referee, int peer);

/* Whether the caller should hang up on a peer, after sending its last lines. */
bool referee_has_dropped(const struct referee *referee, int peer);

/* The connection has ended, from either side, and its number is free again. */
void referee_cut(struct referee *referee, int number, int64_t now);

/* Does what is due, and returns when next to be called, or NEVER. Call it after the above. */
int64_t referee_tick(struct referee *referee, int64_t now);

/* Whether everyone has left for good, or nobody has been here for REFEREE_ABANDONED_MS. */
bool referee_finished(const struct referee *referee, int64_t now);

const struct table *referee_table(const struct referee *referee);

#endif
