#include "table/server.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/channel.h"
#include "base/language.h"
#include "base/loop.h"
#include "base/memory.h"
#include "base/policy.h"
#include "base/spawn.h"
#include "base/stopwatch.h"
#include "net/listener.h"
#include "table/referee.h"

enum {
    LINELESS_MAX = 16 * INBOX_LINE_MAX, /* bytes that a peer may send without making a line */
    STALL_MS = 10000,                   /* for which a peer may leave its socket full */
    SEED_DIGITS = 16,
    GUEST_TABLES_MAX = 200, /* of all guests together, since each visit may be a new guest */
};

struct peer {
    struct channel channel;
    size_t last_line; /* how many bytes had been received by then */
};

struct server {
    const struct table_terms *terms;
    const char *host_token;
    char secret[CODE_SECRET_LENGTH + 1];
    char seed[SEED_DIGITS + 1]; /* hexadecimal */
    struct listener listener;
    struct referee *referee;
    struct peer *peers[REFEREE_PEERS]; /* NULL where there is none */
};

static volatile sig_atomic_t terminated;

static void on_terminate(int number)
{
    (void)number;
    terminated = true;
    loop_wake();
}

/* One at a time, so that a flood of connections leaves the peers their turn. */
static void accept_peer(void *context, int events)
{
    struct server *server = context;
    const int fd = listener_accept(&server->listener);

    (void)events;
    if (fd < 0)
        return;

    const int number = referee_connect(server->referee, now_ms());
    if (number < 0) {
        close(fd);
        return;
    }
    server->peers[number] = memory_alloc(1, sizeof(struct peer));
    server->peers[number]->channel.whole_lines = true;
    channel_open(&server->peers[number]->channel, fd);
}

static void hear_peer(struct server *server, int number, int64_t now)
{
    struct peer *peer = server->peers[number];
    struct inbox_line line;

    while (!referee_has_dropped(server->referee, number) && channel_take(&peer->channel, &line)) {
        peer->last_line = peer->channel.received;
        referee_hear(server->referee, number, &line, now);
    }

    /* A line that is too long is refused without waiting for its end, as is a flood of blanks. */
    if (!referee_has_dropped(server->referee, number) &&
        (peer->channel.inbox.partial.cut ||
         peer->channel.received - peer->last_line > LINELESS_MAX)) {
        line = (struct inbox_line){ .text = "?", .cut = true };
        referee_hear(server->referee, number, &line, now);
    }
}

/* When a peer will count as having stopped reading. */
static int64_t stall_end(const struct peer *peer)
{
    return peer && peer->channel.queue.length > 0 ? peer->channel.sent_at + STALL_MS : NEVER;
}

/* Sends a peer its lines. Returns whether that was the end of it. */
static bool answer_peer(struct server *server, int number, int64_t now)
{
    struct peer *peer = server->peers[number];
    struct buffer *out = referee_output(server->referee, number);

    if (out->length > 0)
        channel_send(&peer->channel, out->data);
    buffer_clear(out);
    if (!peer->channel.ended && now < stall_end(peer) &&
        !referee_has_dropped(server->referee, number))
        return false;
    channel_close(&peer->channel);
    free(peer);
    server->peers[number] = NULL;
    referee_cut(server->referee, number, now);
    return true;
}

/* Returns when next to be called. */
static int64_t exchange_lines(struct server *server, int64_t now)
{
    for (int i = 0; i < REFEREE_PEERS; i++) {
        if (server->peers[i])
            hear_peer(server, i, now);
    }

    int64_t due = referee_tick(server->referee, now);
    for (int i = 0; i < REFEREE_PEERS; i++) {
        if (server->peers[i] && answer_peer(server, i, now))
            due = now; /* a cut is news for the others */
        due = sooner(due, stall_end(server->peers[i]));
    }
    return due;
}

static void run(void *context)
{
    struct server *server = context;
    const struct sigaction terminate = { .sa_handler = on_terminate };

    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    sigaction(SIGTERM, &terminate, NULL);
    sigaction(SIGINT, &terminate, NULL);
    sigaction(SIGHUP, &terminate, NULL);
    listener_sign(&server->listener);
    server->referee = referee_new(server->terms, server->secret, server->host_token,
                                  strtoull(server->seed, NULL, 16), now_ms());
    loop_watch(server->listener.socket, POLLIN, accept_peer, server);
    while (loop_open() && !terminated) {
        const int64_t now = now_ms();
        const int64_t due = exchange_lines(server, now);

        if (referee_finished(server->referee, now))
            break;
        loop_wait(due);
    }
    listener_remove(&server->listener);
}

static bool within_limits(const struct table_terms *terms, const char *maker, struct error *error)
{
    const struct policy_limits *limits = policy_limits();
    const struct listener_census census = listener_sweep(maker);

    if (terms->game != TABLE_GOMOKU &&
        max_int(terms->size.width, terms->size.height) > limits->board_side)
        return error_set(error,
                         _("A guest's board is at most %d cells a side: choose a smaller one."),
                         limits->board_side);
    if (census.made >= limits->tables)
        return error_set(error, _("A guest may have %d tables at once: finish one first."),
                         limits->tables);
    if (policy_is_guest() && census.live >= GUEST_TABLES_MAX)
        return error_set(error, _("This server has no room for another table: try again later."));
    return true;
}

bool table_server_start(const struct table_terms *terms, const char *host_token,
                        char code[CODE_SIZE], struct error *error)
{
    struct server server = { .terms = terms, .host_token = host_token };
    int *const kept[] = { &server.listener.folder, &server.listener.socket };
    const char *maker = policy_is_guest() ? policy_own_folder() : "";

    if (!table_terms_check(terms, error) || !within_limits(terms, maker, error) ||
        !code_draw(server.secret, CODE_SECRET_LENGTH, CODE_ALPHABET, error) ||
        !code_draw(server.seed, SEED_DIGITS, TABLE_HEX_DIGITS, error) ||
        !listener_open(&server.listener, terms->open, maker, error))
        return false;

    const bool started = spawn_detached(run, &server, kept, COUNT_OF(kept));
    if (!started) {
        error_set(error, _("The table's referee cannot be started: %s."), strerror(errno));
        listener_remove(&server.listener);
    }
    snprintf(code, CODE_SIZE, "%s-%s", server.listener.name, server.secret);
    listener_close(&server.listener);
    return started;
}
