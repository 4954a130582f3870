/* Connections: greeting, admission and limits. What they may do once seated is in seats.c. */
#include "table/referee.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "table/moves.h"
#include "table/news.h"

enum {
    STRANGERS_MAX = REFEREE_PEERS - TABLE_SEATS - 1, /* one more pushes the oldest out */
    JOIN_MS = 10000,                                 /* for a connection to say who it is */
    HOST_MS = 60000,                                 /* for the host to come to a new table */
    WRONG_GUESS_MS = 1000, /* after a wrong secret, no other is checked for this long */
    LINE_MS = 4,           /* a peer may send one line in this long on average, */
    BURST_LINES = 2000,    /* and this many more at once, as after a cut */
};

enum peer_state { PEER_FREE, PEER_NEW, PEER_GREETED, PEER_QUEUED, PEER_SEATED, PEER_DROPPED };

struct peer {
    enum peer_state state;
    int seat; /* while PEER_SEATED */
    int64_t since;
    int64_t paid_until; /* grows by LINE_MS with each line */
    struct buffer out;

    /* From its join line. */
    char secret[TABLE_SECRET_SIZE], token[TABLE_TOKEN_SIZE], name[TABLE_NAME_SIZE];
    bool watch;
};

struct referee {
    struct seats seats;
    struct peer peers[REFEREE_PEERS];
    char secret[TABLE_SECRET_SIZE];
    int64_t next_guess; /* when a secret may next be checked */
    int64_t last_seen;  /* when somebody was last here */
};

struct referee *referee_new(const struct table_terms *terms, const char *secret,
                            const char *host_token, uint64_t seed, int64_t now)
{
    struct referee *referee = memory_alloc(1, sizeof *referee);

    seats_open(&referee->seats, terms, host_token, seed);
    snprintf(referee->secret, sizeof referee->secret, "%s", secret);
    referee->next_guess = now;
    referee->last_seen = now - REFEREE_ABANDONED_MS + HOST_MS;
    return referee;
}

void referee_free(struct referee *referee)
{
    for (int i = 0; i < REFEREE_PEERS; i++)
        buffer_free(&referee->peers[i].out);
    seats_free(&referee->seats);
    free(referee);
}

static void tell(struct peer *peer, enum table_verb verb, int first, int second)
{
    table_message_write((struct table_message){ verb, { first, second }, NULL }, &peer->out);
}

static void broadcast(struct referee *referee)
{
    struct buffer *news = &referee->seats.news;

    for (int i = 0; news->length > 0 && i < REFEREE_PEERS; i++) {
        if (referee->peers[i].state == PEER_SEATED)
            buffer_add(&referee->peers[i].out, news->data, news->length);
    }
    buffer_clear(news);
}

/* With REFUSAL_NONE the peer is told nothing. Its seat, if it has one, is marked away. */
static void drop(struct referee *referee, struct peer *peer, enum table_refusal refusal,
                 int64_t now)
{
    const bool seated = peer->state == PEER_SEATED;

    if (refusal)
        tell(peer, VERB_REFUSED, (int)refusal, 0);
    peer->state = PEER_DROPPED;
    if (seated) {
        referee->last_seen = now;
        seats_mark_away(&referee->seats, peer->seat);
        broadcast(referee);
    }
}

static bool is_stranger(const struct peer *peer)
{
    return peer->state >= PEER_NEW && peer->state <= PEER_QUEUED;
}

/* The stranger who has waited longest, or with `queued` the first in the queue; NULL for none. */
static struct peer *oldest_stranger(struct referee *referee, bool queued)
{
    struct peer *oldest = NULL;

    for (struct peer *peer = referee->peers; peer < referee->peers + REFEREE_PEERS; peer++) {
        if ((queued ? peer->state == PEER_QUEUED : is_stranger(peer)) &&
            (!oldest || peer->since < oldest->since))
            oldest = peer;
    }
    return oldest;
}

int referee_connect(struct referee *referee, int64_t now)
{
    int strangers = 0, number = -1;

    for (int i = REFEREE_PEERS - 1; i >= 0; i--) {
        strangers += is_stranger(&referee->peers[i]);
        number = referee->peers[i].state == PEER_FREE ? i : number;
    }
    if (number < 0)
        return -1;
    if (strangers >= STRANGERS_MAX)
        drop(referee, oldest_stranger(referee, false), REFUSAL_NONE, now);
    referee->peers[number] = (struct peer){ .state = PEER_NEW, .since = now, .paid_until = now };
    tell(&referee->peers[number], VERB_HELLO, TABLE_PROTOCOL_VERSION, 0);
    return number;
}

static void admit(struct referee *referee, struct peer *peer, int64_t now)
{
    struct seats *seats = &referee->seats;
    const enum table_refusal refusal =
        seats_take(seats, peer->token, peer->name, peer->watch, now, &peer->seat);

    if (refusal) {
        drop(referee, peer, refusal, now);
        return;
    }
    for (struct peer *old = referee->peers; old < referee->peers + REFEREE_PEERS; old++) {
        if (old->state == PEER_SEATED && old->seat == peer->seat) {
            old->state = PEER_GREETED; /* so that the seat is not marked away */
            drop(referee, old, REFUSAL_SEAT_TAKEN, now);
        }
    }
    broadcast(referee);
    peer->state = PEER_SEATED;
    news_write_all(seats, now, &peer->out);
    tell(peer, VERB_WELCOME, peer->seat, seats->seats[peer->seat].acknowledged);
}

/* Secrets are checked in turn, so that more connections give no more guesses. */
static void check_secrets(struct referee *referee, int64_t now)
{
    for (struct peer *peer;
         now >= referee->next_guess && (peer = oldest_stranger(referee, true));) {
        if (seats_same_secret(referee->secret, peer->secret)) {
            admit(referee, peer, now);
        } else {
            drop(referee, peer, REFUSAL_WRONG_CODE, now);
            referee->next_guess = now + WRONG_GUESS_MS;
        }
    }
}

static bool join(struct referee *referee, struct peer *peer, const struct table_message *message,
                 int64_t now)
{
    const size_t secret_length = strcspn(message->text, " ");
    const char *token = message->text + secret_length + (message->text[secret_length] == ' ');

    if (strspn(token, TABLE_HEX_DIGITS) != TABLE_TOKEN_SIZE - 1 ||
        token[TABLE_TOKEN_SIZE - 1] != ' ')
        return false;
    if (secret_length < TABLE_SECRET_SIZE)
        memcpy(peer->secret, message->text, secret_length);
    memcpy(peer->token, token, TABLE_TOKEN_SIZE - 1);
    table_name_clean(peer->name, token + TABLE_TOKEN_SIZE);
    peer->watch = message->numbers[0];
    peer->state = PEER_QUEUED;
    if (referee->seats.table.terms.open ||
        seats_find(&referee->seats, peer->token) != TABLE_NO_SEAT)
        admit(referee, peer, now);
    check_secrets(referee, now);
    return true;
}

static bool act(struct referee *referee, struct peer *peer, const struct table_message *message,
                int64_t now)
{
    struct seats *seats = &referee->seats;
    const int number = message->numbers[0];
    struct table_message action;

    if (!table_message_read(message->text, &action) || action.verb < VERB_FIRST_ACTION ||
        number < 0 || (number == 0) != (action.verb == VERB_CURSOR))
        return false;
    if (number > 0 && number <= seats->seats[peer->seat].acknowledged)
        return true;
    if (number > 0)
        seats->seats[peer->seat].acknowledged = number;
    action.numbers[AT_SEAT] = peer->seat;

    const enum table_refusal refusal = seats_act(seats, action, message->numbers[1], now);
    broadcast(referee);
    if (number > 0 && refusal)
        tell(peer, VERB_DENIED, (int)refusal, 0);
    if (number > 0)
        tell(peer, VERB_ACK, number, 0);
    for (struct peer *gone = referee->peers; gone < referee->peers + REFEREE_PEERS; gone++) {
        if (gone->state == PEER_SEATED && !seats->seats[gone->seat].token[0])
            drop(referee, gone, gone == peer ? REFUSAL_NONE : REFUSAL_REMOVED, now);
    }
    return true;
}

/* Returns whether the line made sense. */
static bool obey(struct referee *referee, struct peer *peer, const struct table_message *message,
                 int64_t now)
{
    const bool open = referee->seats.table.terms.open;

    if (peer->state == PEER_NEW && message->verb == VERB_HELLO) {
        peer->state = PEER_GREETED;
        if (message->numbers[0] != TABLE_PROTOCOL_VERSION)
            drop(referee, peer, REFUSAL_VERSION, now);
        return true;
    }
    if (peer->state == PEER_GREETED && message->verb == VERB_PEEK) {
        if (open)
            news_write_members(&referee->seats, &peer->out);
        drop(referee, peer, open ? REFUSAL_NONE : REFUSAL_WRONG_CODE, now);
        return true;
    }
    if (peer->state == PEER_GREETED && message->verb == VERB_JOIN)
        return join(referee, peer, message, now);
    return peer->state == PEER_SEATED && message->verb == VERB_DO &&
           act(referee, peer, message, now);
}

void referee_hear(struct referee *referee, int number, const struct inbox_line *line, int64_t now)
{
    struct peer *peer = &referee->peers[number];
    struct table_message message;

    if (peer->state == PEER_DROPPED || peer->state == PEER_FREE)
        return;
    peer->paid_until = (peer->paid_until > now ? peer->paid_until : now) + LINE_MS;
    if (peer->paid_until - now > BURST_LINES * LINE_MS)
        drop(referee, peer, REFUSAL_FLOOD, now);
    else if (line->cut)
        drop(referee, peer, REFUSAL_LINE_TOO_LONG, now);
    else if (!table_message_read(line->text, &message) || !obey(referee, peer, &message, now))
        drop(referee, peer, REFUSAL_NONSENSE, now);
}

struct buffer *referee_output(struct referee *referee, int peer)
{
    return &referee->peers[peer].out;
}

bool referee_has_dropped(const struct referee *referee, int peer)
{
    return referee->peers[peer].state == PEER_DROPPED;
}

void referee_cut(struct referee *referee, int number, int64_t now)
{
    struct peer *peer = &referee->peers[number];

    drop(referee, peer, REFUSAL_NONE, now);
    buffer_free(&peer->out);
    peer->state = PEER_FREE;
}

static bool is_anyone_here(const struct referee *referee)
{
    for (int i = 0; i < REFEREE_PEERS; i++) {
        if (referee->peers[i].state == PEER_SEATED)
            return true;
    }
    return false;
}

int64_t referee_tick(struct referee *referee, int64_t now)
{
    check_secrets(referee, now);

    int64_t next = seats_call_flag(&referee->seats, now);

    broadcast(referee);
    for (struct peer *peer = referee->peers; peer < referee->peers + REFEREE_PEERS; peer++) {
        if (peer->state == PEER_QUEUED)
            next = sooner(next, referee->next_guess);
        else if (is_stranger(peer) && now >= peer->since + JOIN_MS)
            drop(referee, peer, REFUSAL_NONE, now);
        else if (is_stranger(peer))
            next = sooner(next, peer->since + JOIN_MS);
    }
    return is_anyone_here(referee) ? next : sooner(next, referee->last_seen + REFEREE_ABANDONED_MS);
}

bool referee_finished(const struct referee *referee, int64_t now)
{
    bool kept = false;

    for (int seat = 0; seat < TABLE_PLAYERS_MAX; seat++)
        kept |= referee->seats.seats[seat].token[0] != '\0';
    return !is_anyone_here(referee) && (!kept || now >= referee->last_seen + REFEREE_ABANDONED_MS);
}

const struct table *referee_table(const struct referee *referee)
{
    return &referee->seats.table;
}
