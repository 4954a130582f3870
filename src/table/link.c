#include "table/link.h"

#include <errno.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/policy.h"
#include "base/stopwatch.h"
#include "net/listener.h"
#include "table/connection.h"
#include "table/seat_file.h"
#include "tui/term/signals.h"

enum {
    PAUSE_FIRST_MS = 100, /* between calls; it doubles with each that fails */
    PAUSE_MAX_MS = 4000,
    STEADY_MS = 1000,   /* a connection that lasted this long is dialled again without a pause */
    SEATING_MS = 30000, /* from the relay's greeting to the seat, even while lines keep coming */
    FAREWELL_MS = 1000,
};

_Static_assert((int)TABLE_CODE_SIZE == (int)CODE_SIZE, "an address holds a code");
_Static_assert(TABLE_SECRET_SIZE == CODE_SECRET_LENGTH + 1, "a ticket holds a code's secret");

struct table_link {
    struct table_client client;
    struct table_route route;
    struct connection connection;
    struct seat_file seat;
    enum link_status status;
    struct error problem;
    int64_t seated_at; /* on this connection; NEVER until then */
    int64_t redial_at; /* NEVER unless a call is planned */
    int pause_ms;
};

bool table_address_parse(const char *text, struct table_address *address, struct error *error)
{
    const char *colon = strrchr(text, ':');
    const char *code = colon ? colon + 1 : text;

    *address = (struct table_address){ 0 };
    if (!code_parse(code, address->code))
        return error_set(error, _("'%s' is not a table's code, which looks like k7m2-9xqp4d."),
                         code);
    if (!colon)
        return true;
    text += strspn(text, " ");
    if (colon - text >= TABLE_HOST_SIZE)
        return error_set(error, _("A host's name has at most %d characters."), TABLE_HOST_SIZE - 1);
    memcpy(address->host, text, (size_t)(colon - text));
    return ssh_check_host(address->host, error);
}

static void dial(struct table_link *link, bool prompts)
{
    link->seated_at = link->redial_at = NEVER;
    connection_dial(&link->connection, &link->route, prompts);
}

static void send_lines(struct table_link *link)
{
    if (link->connection.state == CONNECTION_OPEN && link->client.out.length > 0)
        channel_send(&link->connection.channel, link->client.out.data);
    buffer_clear(&link->client.out);
}

/* Moves the lines of the present connection, and returns when next to be called. */
static int64_t exchange(struct table_link *link, int64_t now)
{
    struct connection *connection = &link->connection;
    struct table_client *client = &link->client;
    struct inbox_line line;

    connection_shake_hands(connection);
    if (connection->state == CONNECTION_OPEN && client->state == CLIENT_CUT) {
        snprintf(client->ticket.secret, sizeof client->ticket.secret, "%s",
                 code_secret(link->route.address.code));
        table_client_connect(client);
    }
    while (client->state != CLIENT_REFUSED && connection_take(connection, &line))
        table_client_hear(client, &line, now);
    send_lines(link);
    if (client->state == CLIENT_SEATED) {
        link->status = LINK_SEATED;
        link->seated_at = sooner(link->seated_at, now);
    } else if (client->state == CLIENT_REFUSED) {
        error_set(&connection->problem, "%s", table_refusal_text(client->refusal));
        connection->end = END_HOPELESS;
        connection_close(connection);
    }
    return connection_tick(connection, client->state != CLIENT_SEATED);
}

static void keep_seat(struct table_link *link, enum seat_role role)
{
    struct seat_record record = { .address = link->route.address, .role = role };

    memcpy(record.token, link->route.token, sizeof record.token);
    seat_file_store(&link->seat, &record);
}

/* Decides what follows a connection that has closed. */
static void recover(struct table_link *link, int64_t now)
{
    const enum connection_end end = link->connection.end;

    table_client_cut(&link->client);
    if (link->client.refusal == REFUSAL_REMOVED)
        keep_seat(link, ROLE_REMOVED);
    link->problem = link->connection.problem;
    link->status = end == END_CUT          ? LINK_REDIALLING
                   : end == END_LOCKED_OUT ? LINK_NEEDS_DIAL
                                           : LINK_ENDED;
    if (end == END_NO_TABLE) {
        seat_file_release(&link->seat, false);
        if (link->client.seat != TABLE_NO_SEAT)
            error_set(&link->problem, _("The table has gone: its referee is no longer running."));
    } else if (end == END_CUT) {
        if (link->seated_at <= now - STEADY_MS)
            link->pause_ms = 0;
        link->redial_at = now + link->pause_ms;
        link->pause_ms = clamp_int(2 * link->pause_ms, PAUSE_FIRST_MS, PAUSE_MAX_MS);
    }
}

int64_t table_link_tick(struct table_link *link, int64_t now)
{
    if (now >= link->redial_at)
        dial(link, false);
    else if (link->connection.state == CONNECTION_CLOSED)
        return link->redial_at;

    const int64_t due = exchange(link, now);
    if (link->connection.state != CONNECTION_CLOSED)
        return due;
    recover(link, now);
    return link->redial_at;
}

bool table_link_dial(struct table_link *link, struct error *error)
{
    struct connection *connection = &link->connection;
    int64_t deadline = NEVER;

    table_link_hang_up(link);
    if (link->status == LINK_ENDED)
        return error_set(error, "%s", link->problem.text);
    for (dial(link, true);;) {
        const int64_t now = now_ms();
        const int64_t due = exchange(link, now);

        if (link->status == LINK_SEATED && connection->state == CONNECTION_OPEN)
            return true;
        if (connection->state == CONNECTION_CLOSED)
            break;
        if (connection->state != CONNECTION_CALLING)
            deadline = sooner(deadline, now + SEATING_MS);
        if (now >= deadline || signals_quitting()) {
            error_set(&connection->problem, _("The table does not answer: try again in a moment."));
            connection_close(connection);
            break;
        }
        connection_wait(connection, sooner(due, deadline));
    }
    recover(link, now_ms());
    return error_set(error, "%s", link->problem.text);
}

static enum seat_role role_of(const struct table_link *link)
{
    return link->client.ticket.watch ? ROLE_WATCHER : ROLE_PLAYER;
}

/* Takes the token of a seat that waits for this player at the table, or else draws one. */
static bool find_token(struct table_link *link, struct error *error)
{
    struct table_address *address = &link->route.address;
    struct seat_record record;

    if (!address->code[0] || !seat_file_take(&link->seat, address, role_of(link), &record))
        return code_draw(link->route.token, TABLE_TOKEN_SIZE - 1, TABLE_HEX_DIGITS, error);
    if (!*code_secret(address->code))
        *address = record.address;
    memcpy(link->route.token, record.token, sizeof record.token);
    return true;
}

static const char *login_name(void)
{
    const struct passwd *account = policy_is_guest() ? NULL : getpwuid(getuid());

    return account ? account->pw_name : "";
}

/* The seat's file is let go first, so that a player who is seen to be away can always return. */
static void free_link(struct table_link *link, bool keep_file)
{
    seat_file_release(&link->seat, keep_file);
    connection_close(&link->connection);
    table_client_free(&link->client);
    free(link->route.ssh_command);
    free(link->route.remote_program);
    free(link);
}

struct table_link *table_link_open(const struct table_request *request, struct error *error)
{
    struct table_link *link = memory_alloc(1, sizeof *link);
    struct table_ticket *ticket = &link->client.ticket;

    link->status = LINK_REDIALLING;
    link->client.seat = TABLE_NO_SEAT;
    link->route = (struct table_route){
        .address = request->address,
        .terms = request->terms,
        .ssh_command = memory_string(request->ssh_command ? request->ssh_command : ""),
        .remote_program = memory_string(request->remote_program ? request->remote_program : ""),
    };
    if (request->hosting)
        link->route.address.code[0] = '\0';
    ticket->watch = request->watch;
    table_name_clean(ticket->name, request->name && *request->name ? request->name : login_name());

    const bool valid = request->hosting ? table_terms_check(&request->terms, error)
                                        : request->address.code[0] ||
                                              error_set(error, _("A table is joined by its code."));
    if (valid && find_token(link, error)) {
        memcpy(ticket->token, link->route.token, sizeof ticket->token);
        if (table_link_dial(link, error)) {
            keep_seat(link, role_of(link));
            return link;
        }
    }
    free_link(link, true);
    return NULL;
}

void table_link_hang_up(struct table_link *link)
{
    if (link->status == LINK_ENDED)
        return;
    send_lines(link);
    connection_close(&link->connection);
    table_client_cut(&link->client);
    link->status = LINK_REDIALLING;
    link->redial_at = 0;
}

/* Waits for the last actions to be acknowledged. A line that is down gets one more call. */
static void finish_actions(struct table_link *link)
{
    const int64_t deadline = now_ms() + FAREWELL_MS;

    if (table_client_settled(&link->client))
        return;
    if (link->redial_at != NEVER)
        dial(link, false);
    while (link->connection.state != CONNECTION_CLOSED) {
        const int64_t due = exchange(link, now_ms());

        if (table_client_settled(&link->client) || now_ms() >= deadline)
            break;
        if (link->connection.state != CONNECTION_CLOSED)
            connection_wait(&link->connection, sooner(due, deadline));
    }
}

void table_link_close(struct table_link *link, bool leave)
{
    if (!link)
        return;
    if (link->status != LINK_ENDED) {
        if (leave)
            table_client_act(&link->client, VERB_LEAVE, 0, 0, now_ms());
        finish_actions(link);
    }
    free_link(link, !leave || link->client.refusal == REFUSAL_REMOVED);
}

struct table_client *table_link_client(struct table_link *link)
{
    return &link->client;
}

enum link_status table_link_status(const struct table_link *link)
{
    return link->status;
}

const struct table_address *table_link_address(const struct table_link *link)
{
    return &link->route.address;
}

const char *table_link_problem(const struct table_link *link)
{
    return link->problem.text;
}

/* Only a table on this machine can be known to have gone without a call. */
static bool has_gone(const struct table_address *address)
{
    if (address->host[0])
        return false;

    const int fd = listener_connect(address->code);
    if (fd >= 0)
        close(fd);
    return fd < 0 && errno == ENOENT;
}

bool table_find_unfinished(struct table_address *address)
{
    struct seat_file file = { 0 };
    struct seat_record record;

    while (seat_file_take(&file, NULL, ROLE_PLAYER, &record)) {
        const bool gone = has_gone(&record.address);

        if (!seat_file_release(&file, !gone))
            break;
        if (!gone) {
            *address = record.address;
            return true;
        }
    }
    return false;
}
