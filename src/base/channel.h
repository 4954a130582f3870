/*
 * Lines in and a bounded queue out, on a descriptor that the loop serves. Only
 * channel_wait() blocks. A channel must not move in memory while it is open.
 */
#ifndef BASE_CHANNEL_H
#define BASE_CHANNEL_H

#include <stdint.h>

#include "base/inbox.h"

enum { CHANNEL_QUEUE_MAX = 4 << 20 }; /* bytes that the other end may leave unread */

/* Start from { 0 }, or with the two options or the inbox's callback set. */
struct channel {
    bool whole_lines; /* a last line without a line end is dropped, since it may have been cut */
    bool send_only;   /* the descriptor is never read */
    int fd;
    struct inbox inbox;
    struct buffer queue; /* bytes that are still to be sent */
    int64_t heard_at;    /* when bytes last came, by now_ms() */
    int64_t sent_at;     /* when bytes last went */
    size_t received;     /* bytes so far */
    bool ended;          /* no more will come, though lines may still wait in the inbox */
    int failure;         /* the errno that ended it, or 0 */
};

/* Takes over `fd`, which must be non-blocking if anything is to be sent. */
void channel_open(struct channel *channel, int fd);
void channel_close(struct channel *channel);

/* Takes the oldest line; false if none waits. Reading pauses while the inbox is full. */
bool channel_take(struct channel *channel, struct inbox_line *line);

/* Sends what it can, and queues the rest. Past CHANNEL_QUEUE_MAX the channel ends with ENOBUFS. */
void channel_send(struct channel *channel, const char *text);

/*
 * Waits for these open channels alone, and serves them, where the rest of the loop must not run.
 * Returns when one was ready, at a signal or at `deadline`.
 */
void channel_wait(struct channel *const *channels, int count, int64_t deadline);

#endif
