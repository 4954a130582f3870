/*
 * Guests through a real sshd, which is set up with the lines of sweepstone-server(7). Only the
 * program's path, the account's name and the key are put in.
 */
#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "store/file/file.h"
#include "support/fixture/home.h"
#include "support/fixture/tables.h"
#include "support/pty/program.h"
#include "support/pty/run.h"
#include "support/pty/seat.h"
#include "support/pty/sshd.h"
#include "support/test.h"

#define PAGE "man/sweepstone-server.7"
#define GUESTS ".local/share/sweepstone/guests/"

/* The guests' sshd has the port and keys of sshd_start(), on another loopback address. */
#define SERVER "127.0.0.2"
#define SSH "ssh", "-F", home_path("ssh_config")

enum { PAGE_MAX = 1 << 16 };

/* The page's literal blocks, in order. */
enum block { BLOCK_KEY, BLOCK_MATCH, BLOCK_FORCE };

static void add_block(struct buffer *out, enum block block)
{
    struct buffer page = { 0 };

    assert_true(file_read(PAGE, PAGE_MAX, &page, NULL));

    const char *start = page.data;
    for (int i = 0; i <= (int)block; i++) {
        start = strstr(start, "\n.Bd -literal");
        assert_non_null(start);
        start = strchr(start + 1, '\n') + 1;
    }
    buffer_add(out, start, (size_t)(strstr(start, ".Ed\n") - start));
    buffer_free(&page);
}

static void substitute(struct buffer *text, const char *old, const char *with)
{
    const char *at = strstr(text->data, old);
    struct buffer result = { 0 };

    assert_non_null(at);
    buffer_printf(&result, "%.*s%s%s", (int)(at - text->data), text->data, with, at + strlen(old));
    buffer_free(text);
    *text = result;
}

static void start_server(bool force)
{
    char *game = realpath(run_game_path(), NULL);
    struct buffer keys = { 0 }, config = { 0 };

    sshd_start();
    add_block(&keys, BLOCK_KEY);
    substitute(&keys, "/usr/local/bin/sweepstone", game);
    substitute(&keys, "KEY\n", home_read("player.pub"));
    home_write("authorized_keys", force ? home_read("player.pub") : keys.data);

    /* The page's lines alone must forbid forwarding. */
    buffer_add_text(&config, home_read("sshd_config"));
    substitute(&config, "DisableForwarding yes", "AcceptEnv *");
    substitute(&config, "127.0.0.1", SERVER);
    substitute(&config, "player.pub", "authorized_keys");
    add_block(&config, BLOCK_MATCH);
    substitute(&config, "User play", "User LOGIN");
    substitute(&config, "LOGIN", getpwuid(getuid())->pw_name);
    if (force) {
        add_block(&config, BLOCK_FORCE);
        substitute(&config, "/usr/local/bin/sweepstone", game);
    }
    assert_non_null(program_serve(
        LIST("sshd", "-D", "-e", "-f", home_write("guests_config", config.data)), "listening"));
    home_write(GUESTS "common/sweepstone.conf", "glyphs = ascii\ncell-size = small\n");
    buffer_free(&keys);
    buffer_free(&config);
    free(game);
}

static struct pty *arrive(void)
{
    struct pty *pty = program_on_pty(LIST(SSH, SERVER));

    pty_wait_text(pty, "Open tables");
    return pty;
}

/* From a game, by way of the lobby. */
static void depart(struct pty *pty)
{
    pty_send(pty, "qq");
    assert_int_equal(pty_wait_exit(pty), 0);
}

static bool is_saved(struct pty *pty, const void *context)
{
    (void)pty, (void)context;
    return home_has(GUESTS "users/ann/.local/state/sweepstone/gomoku-1.game") &&
           !home_has(GUESTS "users/ann/.local/state/sweepstone/gomoku-1.game.lock");
}

static void a_known_guest_finishes_a_game_after_a_cut(void **state)
{
    start_server(false);

    struct pty *pty = arrive();
    pty_wait_text(pty, "Welcome, ann.");
    pty_click_text(pty, "Five in a row");
    pty_click_text(pty, "Take turns");
    pty_wait_text(pty, "Black to move");
    seat_play(pty, "a1 a3 b1 b3 c1 c3 d1 d3");
    seat_expect(pty, "a1 b1 c1 d1", "a3 b3 c3 d3");
    pty_signal(pty, SIGKILL);
    pty_wait_exit(pty);

    pty = arrive();
    pty_wait_until(pty, is_saved, NULL, "the game to be saved");
    pty_click_text(pty, "Five in a row");
    pty_wait_text(pty, "Black to move");
    seat_click(pty, EVENT_BUTTON_LEFT, "e1");
    pty_wait_text(pty, "Black wins");
    depart(pty);
    (void)state;
}

static void a_guest_plays_a_friend_who_comes_through_the_relay(void **state)
{
    struct message ssh;

    start_server(true);
    message_set(&ssh, "ssh-command=ssh -F %s", home_path("ssh_config"));

    struct pty *friend = pty_start(
        (struct pty_options){ .args = LIST("host", "gomoku", "--open", "--at", SERVER, PLAIN_ARGS,
                                           "--set", ssh.text, "--set", "name=Bo") });
    pty_wait_text(friend, "Waiting for a second player");

    struct pty *guest = arrive();
    pty_wait_text(guest, "Welcome, Guest.");
    pty_click_text(guest, "a seat is free");
    for (int column = 'a'; column <= 'e'; column++) {
        pty_wait_text(friend, "Your turn");
        seat_click(friend, EVENT_BUTTON_LEFT, (char[]){ (char)column, '1', '\0' });
        pty_wait_gone(friend, "Your turn");
        if (column == 'e')
            break;
        pty_wait_text(guest, "Your turn");
        seat_click(guest, EVENT_BUTTON_LEFT, (char[]){ (char)column, '3', '\0' });
        pty_wait_gone(guest, "Your turn");
    }
    pty_wait_text(guest, " wins");
    pty_send(friend, "/好棋\r");
    pty_wait_text(guest, "Bo: 好棋");
    depart(guest);
    (void)state;
}

static void no_command_variable_or_forwarding_gets_through(void **state)
{
    struct message touch, variable, forward;

    start_server(true);
    message_set(&touch, "touch %s", home_path("reached"));
    message_set(&variable, "SetEnv=SWEEPSTONE_TABLES=%s HOME=%s", home_path("reached"),
                home_path("reached"));
    message_set(&forward, "%s:%s", home_path("reached"), home_path("nothing"));

    assert_int_equal(program_try(LIST(SSH, SERVER, touch.text)), 1);
    assert_non_null(strstr(program_output(), "only plays Sweepstone"));
    program_try(LIST(SSH, "-o", "ExitOnForwardFailure=yes", "-R", forward.text, SERVER));
    assert_non_null(strstr(program_output(), "forwarding failed"));

    struct pty *pty = program_on_pty(LIST(SSH, "-t", "-o", variable.text, SERVER, touch.text));
    pty_click_text(pty, "New table");
    pty_wait_text(pty, "Host a table");
    pty_send(pty, "\r");
    pty_wait_text(pty, "Coach");
    depart(pty);
    assert_false(home_has("reached"));
    (void)state;
}

static int setup(void **state)
{
    program_setup(state);
    return setenv("SWEEPSTONE_TABLES", home_path("tables"), 1);
}

static int teardown(void **state)
{
    tables_stop();
    return program_teardown(state);
}

#define server_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        server_test(a_known_guest_finishes_a_game_after_a_cut),
        server_test(a_guest_plays_a_friend_who_comes_through_the_relay),
        server_test(no_command_variable_or_forwarding_gets_through),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
