/* A referee's patience with a peer that does not read, which takes too long for `make test`. */
#include <unistd.h>

#include "base/stopwatch.h"
#include "net/listener.h"
#include "support/fixture/tables.h"
#include "support/test.h"

#define TOKEN "00112233445566778899aabbccddeeff"

enum { STALL_MS = 10000 }; /* the referee's patience, which a slow machine may use up in talking */

/* The talk is more than a socket holds. */
static void a_peer_that_stops_reading_is_dropped_and_delays_nobody(void **state)
{
    struct table_link *ann = tables_open((struct table_request){
        .hosting = true, .terms = { .game = TABLE_COOP, .open = true, .size = { 9, 9, 10 } } });
    const struct table_request request = { .address = *table_link_address(ann), .watch = true };
    const struct table_member *first = &table_link_client(ann)->table.members[TABLE_PLAYERS_MAX];
    struct table_client deaf = { .ticket = { .token = TOKEN, .watch = true } };
    const int fd = listener_connect(request.address.code);
    const int64_t began = now_ms();
    struct buffer text = { 0 };

    (void)state;
    table_client_connect(&deaf);
    assert_int_equal(write(fd, deaf.out.data, deaf.out.length), deaf.out.length);
    tables_until(first->presence == PRESENCE_HERE);
    for (int i = 0; i < TABLE_CHAT_MAX; i++)
        buffer_add_text(&text, "棋");
    for (int talkers = 0; talkers < 12; talkers++) {
        struct table_client *talker = table_link_client(tables_open(request));

        for (int i = 0; i < 20; i++)
            table_client_say(talker, text.data, now_ms());
        tables_until(table_client_settled(talker));
    }
    assert_true(first->presence == PRESENCE_HERE || now_ms() - began >= STALL_MS);
    tables_until(first->presence == PRESENCE_AWAY);
    close(fd);
    table_client_free(&deaf);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        tables_test(a_peer_that_stops_reading_is_dropped_and_delays_nobody),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
