#include "base/channel.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/loop.h"
#include "base/memory.h"
#include "base/stopwatch.h"

enum { READ_BYTES = 16384 };

static void serve(void *context, int events);

static int wanted_events(const struct channel *channel)
{
    if (channel->ended)
        return 0;
    return (channel->send_only || inbox_full(&channel->inbox) ? 0 : POLLIN) |
           (channel->queue.length > 0 ? POLLOUT : 0);
}

static void watch(struct channel *channel)
{
    const int events = wanted_events(channel);

    if (events)
        loop_watch(channel->fd, events, serve, channel);
    else
        loop_unwatch(channel->fd);
}

static bool would_block(void)
{
    return errno == EAGAIN || errno == EINTR;
}

static void end(struct channel *channel, int failure)
{
    channel->ended = true;
    channel->failure = failure;
    if (!channel->whole_lines)
        inbox_add(&channel->inbox, "\n", 1);
}

static void receive(struct channel *channel)
{
    char bytes[READ_BYTES];
    const ssize_t count = read(channel->fd, bytes, sizeof bytes);

    if (count < 0 && would_block())
        return;
    channel->heard_at = now_ms();
    if (count <= 0) {
        end(channel, count < 0 ? errno : 0);
        return;
    }
    channel->received += (size_t)count;
    inbox_add(&channel->inbox, bytes, (size_t)count);
}

/* A write that fails drops the queue. The channel ends later, once its last lines are read. */
static void flush(struct channel *channel)
{
    const ssize_t count = write(channel->fd, channel->queue.data, channel->queue.length);

    if (count > 0)
        channel->sent_at = now_ms();
    if (count >= 0 || !would_block())
        buffer_drop(&channel->queue, count >= 0 ? (size_t)count : channel->queue.length);
}

static void serve(void *context, int events)
{
    struct channel *channel = context;

    if (events & POLLOUT || channel->send_only)
        flush(channel);
    if (events & ~POLLOUT && !channel->send_only)
        receive(channel);
    watch(channel);
}

void channel_open(struct channel *channel, int fd)
{
    channel->fd = fd;
    watch(channel);
}

void channel_close(struct channel *channel)
{
    loop_unwatch(channel->fd);
    close(channel->fd);
    inbox_free(&channel->inbox);
    buffer_free(&channel->queue);
    *channel = (struct channel){ .fd = -1, .ended = true };
}

bool channel_take(struct channel *channel, struct inbox_line *line)
{
    const bool was_full = inbox_full(&channel->inbox);
    const bool taken = inbox_take(&channel->inbox, line);

    if (was_full)
        watch(channel);
    return taken;
}

void channel_send(struct channel *channel, const char *text)
{
    if (channel->ended)
        return;
    buffer_add_text(&channel->queue, text);
    flush(channel);
    if (channel->queue.length > CHANNEL_QUEUE_MAX)
        end(channel, ENOBUFS);
    watch(channel);
}

void channel_wait(struct channel *const *channels, int count, int64_t deadline)
{
    struct pollfd *polled = memory_alloc((size_t)count, sizeof *polled);

    for (int i = 0; i < count; i++) {
        const int events = wanted_events(channels[i]);

        polled[i] = (struct pollfd){ .fd = events ? channels[i]->fd : -1, .events = (short)events };
    }
    poll(polled, (nfds_t)count, loop_timeout(deadline));
    for (int i = 0; i < count; i++) {
        if (polled[i].revents)
            serve(channels[i], polled[i].revents);
    }
    free(polled);
}
