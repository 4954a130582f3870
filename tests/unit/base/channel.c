/* Channels on socket pairs, and the loop that serves them. */
#include "base/channel.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/loop.h"
#include "base/stopwatch.h"
#include "support/test.h"

enum { PATIENCE_MS = 20000, PAIRS = 100 };

static void open_pair(struct channel pair[2])
{
    int ends[2];

    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    for (int i = 0; i < 2; i++) {
        fcntl(ends[i], F_SETFL, O_NONBLOCK);
        pair[i] = (struct channel){ 0 };
        channel_open(&pair[i], ends[i]);
    }
}

static void expect_line(struct channel *channel, const char *text)
{
    const int64_t deadline = now_ms() + PATIENCE_MS;
    struct inbox_line line;

    while (!channel_take(channel, &line)) {
        assert_true(now_ms() < deadline);
        loop_wait(deadline);
    }
    assert_string_equal(line.text, text);
}

static void one_loop_serves_many_channels(void **state)
{
    static struct channel pairs[PAIRS][2];
    char text[16];

    for (int i = 0; i < PAIRS; i++) {
        open_pair(pairs[i]);
        snprintf(text, sizeof text, "line %d\n", i);
        channel_send(&pairs[i][0], text);
    }
    for (int i = PAIRS - 1; i >= 0; i--) {
        snprintf(text, sizeof text, "line %d", i);
        expect_line(&pairs[i][1], text);
        channel_close(&pairs[i][0]);
        channel_close(&pairs[i][1]);
    }
    (void)state;
}

static void queued_lines_arrive_in_order(void **state)
{
    struct channel pair[2];
    char text[16];

    open_pair(pair);
    for (int i = 0; i < 20000; i++) {
        snprintf(text, sizeof text, "%d\n", i);
        channel_send(&pair[0], text);
    }
    assert_true(pair[0].queue.length > 0);
    for (int i = 0; i < 20000; i++) {
        snprintf(text, sizeof text, "%d", i);
        expect_line(&pair[1], text);
    }
    channel_close(&pair[0]);
    channel_close(&pair[1]);
    (void)state;
}

static void a_peer_that_stops_reading_ends_the_channel(void **state)
{
    struct channel pair[2];
    char text[4096] = "";

    open_pair(pair);
    memset(text, '\n', sizeof text - 1);
    for (int i = 0; i < 10000 && !pair[0].ended; i++)
        channel_send(&pair[0], text);
    assert_int_equal(pair[0].failure, ENOBUFS);
    channel_close(&pair[0]);
    channel_close(&pair[1]);
    (void)state;
}

static void the_last_line_outlives_its_sender(void **state)
{
    struct channel pair[2];

    signal(SIGPIPE, SIG_IGN);
    open_pair(pair);
    channel_send(&pair[0], "no line end");
    channel_close(&pair[0]);
    channel_send(&pair[1], "to nobody\n");
    expect_line(&pair[1], "no line end");
    assert_true(pair[1].ended);
    channel_close(&pair[1]);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_loop_serves_many_channels),
        cmocka_unit_test(queued_lines_arrive_in_order),
        cmocka_unit_test(a_peer_that_stops_reading_ends_the_channel),
        cmocka_unit_test(the_last_line_outlives_its_sender),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
