#include "table/connection.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

#include "base/language.h"
#include "base/stopwatch.h"
#include "net/listener.h"
#include "table/relay.h"
#include "table/server.h"

enum {
    ANSWER_MS = 6000,      /* for a referee on this machine */
    LOGIN_MS = 20000,      /* for ssh to reach the relay, when it cannot be waiting at a prompt */
    EXIT_MS = 1000,        /* for ssh to end after its output has, when its reason is wanted */
    BANNER_MAX = 64 << 10, /* bytes before the relay's greeting */
};

static bool is_remote(const struct connection *connection)
{
    return connection->route->address.host[0];
}

void connection_close(struct connection *connection)
{
    if (connection->state != CONNECTION_CLOSED)
        channel_close(&connection->channel);
    if (connection->ssh.pid)
        ssh_stop(&connection->ssh, 0, NULL);
    connection->state = CONNECTION_CLOSED;
}

static void fail(struct connection *connection, enum connection_end end)
{
    connection->end = end;
    connection_close(connection);
}

static void find_no_table(struct connection *connection)
{
    const struct table_address *address = &connection->route->address;

    if (is_remote(connection))
        error_set(&connection->problem,
                  _("There is no table %.*s on %s: check the code, or ask the host for a new one."),
                  CODE_NAME_LENGTH, address->code, address->host);
    else
        error_set(&connection->problem,
                  _("There is no table %.*s on this machine: check the code, or ask the host for a "
                    "new one."),
                  CODE_NAME_LENGTH, address->code);
    fail(connection, END_NO_TABLE);
}

static int dial_socket(struct connection *connection)
{
    struct table_route *route = connection->route;
    char *code = route->address.code;

    if (!*code && !table_server_start(&route->terms, route->token, code, &connection->problem))
        return -1;

    const int fd = listener_connect(code);
    if (fd < 0 && errno == ENOENT)
        find_no_table(connection);
    else if (fd < 0)
        error_set(&connection->problem, _("Table %.*s cannot be reached: %s."), CODE_NAME_LENGTH,
                  code, strerror(errno));
    return fd;
}

void connection_dial(struct connection *connection, struct table_route *route, bool prompts)
{
    const struct ssh_request request = { route->ssh_command, route->address.host,
                                         route->remote_program, prompts };

    signal(SIGPIPE, SIG_IGN);
    *connection = (struct connection){ .route = route, .beat_at = NEVER };

    const int fd = is_remote(connection)
                       ? ssh_start(&connection->ssh, request, &connection->problem)
                       : dial_socket(connection);
    if (fd < 0)
        return;
    connection->state = is_remote(connection) ? CONNECTION_CALLING : CONNECTION_OPEN;
    connection->channel = (struct channel){ .whole_lines = true, .heard_at = now_ms() };
    channel_open(&connection->channel, fd);
}

static void ask_for_table(struct connection *connection)
{
    const struct table_route *route = connection->route;
    struct relay_request request = { .terms = route->terms };
    struct buffer lines = { 0 };

    memcpy(request.code, route->address.code, sizeof request.code);
    memcpy(request.token, route->token, sizeof request.token);
    buffer_printf(&lines, RELAY_LANGUAGE " %s\n", C_("the name of this catalogue", "en"));
    relay_request_write(&request, &lines);
    channel_send(&connection->channel, lines.data);
    buffer_free(&lines);
    connection->state = CONNECTION_ASKING;
    connection->beat_at = now_ms() + RELAY_BEAT_MS;
}

static void cannot_talk(struct connection *connection)
{
    error_set(&connection->problem,
              _("The sweepstone on %s cannot talk to this one: install the same version on both."),
              connection->route->address.host);
    fail(connection, END_HOPELESS);
}

/* Any other line before the greeting is a login's banner. */
static void hear_greeting(struct connection *connection, const char *line)
{
    const char *operand = relay_operand(line, RELAY_GREETING);
    int64_t version;

    if (!operand)
        return;
    ssh_take_terminal(&connection->ssh);
    if (text_to_int64(operand, &version) && version == RELAY_VERSION)
        ask_for_table(connection);
    else
        cannot_talk(connection);
}

static void hear_answer(struct connection *connection, const char *line)
{
    const char *table = relay_operand(line, RELAY_TABLE);
    const char *reason = relay_operand(line, RELAY_FAILED);
    char code[CODE_SIZE];

    if (table && code_parse(table, code)) {
        if (!connection->route->address.code[0])
            memcpy(connection->route->address.code, code, sizeof code);
        connection->state = CONNECTION_OPEN;
    } else if (reason) {
        error_set(&connection->problem, _("%s reports: %s"), connection->route->address.host,
                  reason);
        fail(connection, END_CUT);
    } else if (strcmp(line, RELAY_MISSING) == 0) {
        find_no_table(connection);
    } else {
        cannot_talk(connection);
    }
}

bool connection_take(struct connection *connection, struct inbox_line *line)
{
    while (connection->state != CONNECTION_CLOSED && channel_take(&connection->channel, line)) {
        if (!is_remote(connection) || strcmp(line->text, RELAY_BEAT) != 0)
            return true;
    }
    return false;
}

void connection_shake_hands(struct connection *connection)
{
    struct inbox_line line;

    if (connection->ssh.pid)
        ssh_listen(&connection->ssh);
    while (connection->state != CONNECTION_OPEN && connection_take(connection, &line)) {
        if (connection->state == CONNECTION_CALLING)
            hear_greeting(connection, line.text);
        else
            hear_answer(connection, line.text);
    }
    if (connection->state == CONNECTION_CALLING && connection->channel.received > BANNER_MAX)
        cannot_talk(connection);
}

/* When the silence will have lasted too long. */
static int64_t patience_end(const struct connection *connection, bool awaited)
{
    const int64_t heard_at = connection->channel.heard_at;

    if (!is_remote(connection))
        return awaited ? heard_at + ANSWER_MS : NEVER;
    if (connection->state == CONNECTION_CALLING)
        return connection->ssh.request.prompts ? NEVER : heard_at + LOGIN_MS;
    return heard_at + RELAY_SILENCE_MS;
}

int64_t connection_tick(struct connection *connection, bool awaited)
{
    const int64_t now = now_ms();

    if (connection->state == CONNECTION_CLOSED)
        return NEVER;
    if (connection->channel.ended && connection->state == CONNECTION_CALLING) {
        ssh_stop(&connection->ssh, connection->ssh.request.prompts ? EXIT_MS : 0,
                 &connection->problem);
        fail(connection, connection->ssh.locked_out ? END_LOCKED_OUT : END_CUT);
        return NEVER;
    }
    if (connection->channel.ended || now >= patience_end(connection, awaited)) {
        if (is_remote(connection))
            error_set(&connection->problem,
                      _("The table on %s does not answer: try again in a moment."),
                      connection->route->address.host);
        else
            error_set(&connection->problem,
                      _("The table on this machine does not answer: try again in a moment."));
        fail(connection, END_CUT);
        return NEVER;
    }
    if (now >= connection->beat_at) {
        channel_send(&connection->channel, RELAY_BEAT "\n");
        connection->beat_at = now + RELAY_BEAT_MS;
    }
    return sooner(connection->beat_at, patience_end(connection, awaited));
}

void connection_wait(struct connection *connection, int64_t deadline)
{
    struct channel *const channels[] = { &connection->channel, &connection->ssh.remarks };

    channel_wait(channels, connection->ssh.pid ? 2 : 1, deadline);
}
