/* The open tables on this machine. All are asked at once, so that a stuck one hides no other. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "base/channel.h"
#include "base/memory.h"
#include "base/stopwatch.h"
#include "net/listener.h"
#include "table/link.h"

enum { ASKED_MAX = 200, ANSWER_MS = 900 };

struct peek {
    struct channel channel;
    struct table_client client;
};

/* Returns whether more is to come. The referee hangs up after its answer. */
static bool advance(struct peek *peek)
{
    struct inbox_line line;

    while (peek->client.state != CLIENT_REFUSED && channel_take(&peek->channel, &line))
        table_client_hear(&peek->client, &line, now_ms());
    if (peek->client.out.length > 0)
        channel_send(&peek->channel, peek->client.out.data);
    buffer_clear(&peek->client.out);
    return !peek->channel.ended && peek->client.state != CLIENT_REFUSED;
}

static void await_answers(struct peek *peeks, int count)
{
    const int64_t deadline = now_ms() + ANSWER_MS;

    for (;;) {
        struct channel *awaited[ASKED_MAX];
        int waiting = 0;

        for (int i = 0; i < count; i++) {
            if (advance(&peeks[i]))
                awaited[waiting++] = &peeks[i].channel;
        }
        if (waiting == 0 || now_ms() >= deadline)
            return;
        channel_wait(awaited, waiting, deadline);
    }
}

static struct table_listing describe(const char *name, const struct table *table)
{
    struct table_listing listing = { .terms = table->terms };

    memcpy(listing.address.code, name, CODE_NAME_LENGTH);
    for (int seat = 0; seat < TABLE_SEATS; seat++) {
        const struct table_member *member = &table->members[seat];

        if (member->presence == PRESENCE_EMPTY)
            continue;
        if (member->host)
            memcpy(listing.host_name, member->name, sizeof listing.host_name);
        if (seat < TABLE_PLAYERS_MAX)
            listing.players++;
        else
            listing.watchers++;
    }
    return listing;
}

int table_list_open(struct table_listing *listings, int most)
{
    char names[ASKED_MAX][CODE_NAME_LENGTH + 1];
    const int count = listener_list(names, ASKED_MAX);
    struct peek *peeks = memory_alloc((size_t)count, sizeof *peeks);
    int listed = 0;

    signal(SIGPIPE, SIG_IGN);
    for (int i = 0; i < count; i++) {
        const int fd = listener_connect(names[i]);

        peeks[i].client.ticket.peek = true;
        peeks[i].client.seat = TABLE_NO_SEAT;
        peeks[i].channel = (struct channel){ .whole_lines = true, .ended = fd < 0 };
        channel_open(&peeks[i].channel, fd);
        table_client_connect(&peeks[i].client);
    }
    await_answers(peeks, count);
    for (int i = 0; i < count; i++) {
        const struct table_client *client = &peeks[i].client;

        if (listed < most && client->state != CLIENT_REFUSED && client->incoming.has_terms)
            listings[listed++] = describe(names[i], &client->incoming);
        channel_close(&peeks[i].channel);
        table_client_free(&peeks[i].client);
    }
    free(peeks);
    return listed;
}
