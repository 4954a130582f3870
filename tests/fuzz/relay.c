/* The handshake over ssh. Each input goes to both ends: as a link's lines, and as a relay's. */
#include "table/relay.h"

#include "support/fixture/party.h"
#include "support/fuzz.h"
#include "table/connection.h"

#define HOST RELAY_HOST " 0123456789abcdef0123456789abcdef "
#define GREETING "Welcome!\r\n" RELAY_GREETING " 1\nbeat\n"

enum { JOINING = 1 }; /* a choice: the link has a code, rather than asking for a new table */

void fuzz_sow(void)
{
    FUZZ_SEED(0, "dial K7M2\ndial k7m2-9xqp4d\n");
    FUZZ_SEED(0, HOST "- terms 0 1 0 0 0 0 15 2 2 60000 1000\n");
    FUZZ_SEED(0, HOST "7 terms 1 0 9 9 10 1 0 0 0 0 0\n" HOST "- terms 2 0 9 9 9 0 0 0 0 0 0\n");
    FUZZ_SEED(0, GREETING "table k7m2-9xqp4d\nsweepstone-table 1\n");
    FUZZ_SEED(JOINING, GREETING "missing\n");
    FUZZ_SEED(JOINING, GREETING "failed 没有位置\n");
}

static void assert_is_code(const char *code)
{
    char parsed[CODE_SIZE];

    assert_true(code_parse(code, parsed));
    assert_string_equal(parsed, code);
}

/* A request reads back as it is written, and a referee seats its host on its terms. */
static void check_request(const struct relay_request *request)
{
    struct buffer line = { 0 }, again = { 0 };
    struct relay_request back;

    relay_request_write(request, &line);
    line.data[line.length - 1] = '\0';
    assert_true(relay_request_read(line.data, &back));
    relay_request_write(&back, &again);
    assert_int_equal(again.length, line.length);
    assert_memory_equal(again.data, line.data, line.length - 1);
    buffer_free(&line);
    buffer_free(&again);
    if (request->code[0]) {
        assert_is_code(request->code);
        return;
    }

    struct party *party = party_new(request->terms);
    const struct guest *host = party_add(party, "Ada", false);

    party_settle(party);
    assert_int_equal(host->client.state, CLIENT_SEATED);
    party_free(party);
}

static void try_relay(const char *bytes, size_t length)
{
    struct inbox inbox = { 0 };
    struct relay_request request;

    inbox_add(&inbox, bytes, length);
    for (struct inbox_line line; inbox_take(&inbox, &line);)
        if (relay_request_read(line.text, &request))
            check_request(&request);
    inbox_free(&inbox);
}

/* The connection has no ssh, and its channel has ended, so it sends nothing. */
static void try_link(int choice, const char *bytes, size_t length)
{
    struct table_route route = { .address.host = "far" };
    struct connection connection = { .state = CONNECTION_CALLING,
                                     .route = &route,
                                     .channel = { .fd = -1, .ended = true },
                                     .ssh.terminal = -1 };

    if (choice & JOINING)
        strcpy(route.address.code, "k7m2-9xqp4d");
    inbox_add(&connection.channel.inbox, bytes, length);
    connection_shake_hands(&connection);
    if (connection.state == CONNECTION_OPEN)
        assert_is_code(route.address.code);
    if (connection.state == CONNECTION_CLOSED)
        fuzz_assert_reason(connection.problem.text);
    if (choice & JOINING)
        assert_string_equal(route.address.code, "k7m2-9xqp4d");
    connection_close(&connection);
}

void fuzz_try(int choice, const char *bytes, size_t length)
{
    try_relay(bytes, length);
    try_link(choice, bytes, length);
}
