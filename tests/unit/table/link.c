/* Links to real referees on this machine. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/policy.h"
#include "net/listener.h"
#include "store/file/file.h"
#include "store/file/folder.h"
#include "support/fixture/home.h"
#include "support/fixture/tables.h"
#include "support/test.h"
#include "table/server.h"

#define SEATS ".local/state/sweepstone/seats"
#define TOKEN "00112233445566778899aabbccddeeff"

static const struct table_terms gomoku = { .game = TABLE_GOMOKU, .gomoku_size = 15 };

static struct table_link *host(bool open)
{
    struct table_request request = { .hosting = true, .terms = gomoku, .name = "Ann" };

    request.terms.open = open;
    return tables_open(request);
}

static struct table_request joining(const struct table_link *link)
{
    return (struct table_request){ .address = *table_link_address(link), .name = "Bob" };
}

static const char *code_of(const struct table_link *link)
{
    return table_link_address(link)->code;
}

static void talk(struct table_link *from, struct table_link *to, const char *text)
{
    assert_int_equal(table_client_say(table_link_client(from), text, now_ms()), REFUSAL_NONE);
    tables_until(strcmp(tables_last_said(to), text) == 0);
}

static int mode_of(const char *path)
{
    struct stat status;

    assert_int_equal(stat(path, &status), 0);
    return (int)(status.st_mode & 07777);
}

static int count_seat_files(void)
{
    struct folder folder = folder_read(home_path(SEATS));
    const int count = folder.count;

    for (int i = 0; i < count; i++) {
        char name[256];

        snprintf(name, sizeof name, SEATS "/%s", folder.names[i]);
        assert_int_equal(mode_of(home_path(name)), 0600);
    }
    folder_free(&folder);
    return count;
}

static void addresses_are_read_as_people_type_them(void **state)
{
    struct table_address address;

    (void)state;
    for (const char *const *text = LIST("k7m2-9xqp4d", "K7M29XQP4D", " k7m2 9xqp4d "); *text;
         text++) {
        assert_true(table_address_parse(*text, &address, NULL));
        assert_string_equal(address.code, "k7m2-9xqp4d");
        assert_string_equal(address.host, "");
    }
    assert_true(table_address_parse("ann@[::1]:K7M2", &address, NULL));
    assert_string_equal(address.host, "ann@[::1]");
    assert_string_equal(address.code, "k7m2");
    for (const char *const *text =
             LIST("", "k7m", "k7m2-9xqp4", "k7m2-9xqp4dd", "../.", ":k7m2", "-oBatchMode:k7m2",
                  "[-v]:k7m2", "ann@-v:k7m2", "ann@:k7m2", "@far:k7m2", "a;b:k7m2", "a b:k7m2");
         *text; text++)
        assert_false(table_address_parse(*text, &address, NULL));
}

static void a_table_lasts_until_everyone_has_left(void **state)
{
    const mode_t mask = umask(077);
    struct table_link *ann = host(false);
    const struct table_request request = joining(ann);
    const char *code = request.address.code;

    (void)state;
    umask(0);

    struct table_link *bob = tables_open(request);
    umask(mask);
    assert_int_equal(strspn(code, CODE_ALPHABET "-"), 11);
    assert_int_equal(mode_of(home_path("tables")), 0755);
    assert_int_equal(mode_of(tables_path(code, "")), 0711);
    assert_int_equal(mode_of(tables_path(code, "socket")), 0666);
    assert_int_equal(count_seat_files(), 2);
    talk(ann, bob, "你好");
    tables_close(ann, true);
    tables_close(bob, true);
    tables_until(file_missing(tables_path(code, "")));
    assert_int_equal(count_seat_files(), 0);
}

static void each_refusal_says_what_to_do(void **state)
{
    struct table_request request = joining(host(false));

    (void)state;
    tables_open(request);
    assert_string_equal(tables_refusal(request), table_refusal_text(REFUSAL_FULL));
    request.address.code[5] = '0';
    assert_string_equal(tables_refusal(request), table_refusal_text(REFUSAL_WRONG_CODE));
    memcpy(request.address.code, "0000", 4);
    assert_string_equal(tables_refusal(request), "There is no table 0000 on this machine: check "
                                                 "the code, or ask the host for a new one.");
    assert_int_equal(count_seat_files(), 2);
}

static void a_seat_is_found_again_once_it_is_free(void **state)
{
    struct table_link *ann = host(false);
    struct table_request request = joining(ann);
    struct table_link *bob = tables_open(request);
    const struct table_member *seen = &table_link_client(ann)->table.members[1];

    (void)state;
    talk(bob, ann, "back soon");
    assert_false(table_find_unfinished(&request.address));
    tables_close(bob, false);
    tables_until(seen->presence == PRESENCE_AWAY);
    request.address = (struct table_address){ 0 };
    assert_true(table_find_unfinished(&request.address));
    bob = tables_open(request);
    assert_int_equal(table_link_client(bob)->seat, 1);
    assert_string_equal(tables_last_said(bob), "back soon");

    table_link_hang_up(bob);
    assert_int_equal(table_link_status(bob), LINK_REDIALLING);
    talk(bob, ann, "said while cut");
    assert_int_equal(table_link_status(bob), LINK_SEATED);
}

static void a_removed_player_is_neither_led_back_nor_let_in(void **state)
{
    struct table_link *ann = host(false);
    struct table_request request = joining(ann);
    struct table_link *bob = tables_open(request);

    (void)state;
    talk(bob, ann, "boo");
    table_client_act(table_link_client(ann), VERB_REMOVE, 1, 0, now_ms());
    tables_until(table_link_status(bob) == LINK_ENDED);
    tables_close(bob, true);
    assert_false(table_find_unfinished(&request.address));
    assert_string_equal(tables_refusal(request), table_refusal_text(REFUSAL_REMOVED));
}

static void version_1_of_a_seat_file_is_read_and_a_newer_one_left_alone(void **state)
{
    struct buffer text = { 0 };
    struct table_address address;

    (void)state;
    assert_true(file_read("tests/samples/seat-v1", 4096, &text, NULL));
    home_write(SEATS "/seat-a", text.data);
    assert_true(table_find_unfinished(&address));
    assert_string_equal(address.host, "ann@example.org");
    assert_string_equal(address.code, "k7m2-9xqp4d");

    *strchr(text.data, '1') = '2';
    home_write(SEATS "/seat-a", text.data);
    assert_false(table_find_unfinished(&address));
    assert_string_equal(home_read(SEATS "/seat-a"), text.data);
    buffer_free(&text);
}

static void a_dead_referee_is_told_from_a_cut_and_swept_away(void **state)
{
    struct table_link *killed = host(true);
    struct table_link *ended = host(true);
    struct table_listing listing;

    (void)state;
    tables_kill(code_of(killed), SIGKILL);
    tables_kill(code_of(ended), SIGTERM);
    assert_true(file_missing(tables_path(code_of(ended), "")));
    tables_until(table_link_status(killed) == LINK_ENDED && table_link_status(ended) == LINK_ENDED);
    assert_non_null(strstr(table_link_problem(killed), "has gone"));
    assert_int_equal(count_seat_files(), 0);
    assert_int_equal(table_list_open(&listing, 1), 0);

    assert_false(file_missing(tables_path(code_of(killed), "")));
    host(false);
    assert_true(file_missing(tables_path(code_of(killed), "")));
}

static void only_open_tables_are_listed(void **state)
{
    struct table_listing listings[3];

    (void)state;
    host(false);
    tables_open(joining(host(true)));
    assert_int_equal(table_list_open(listings, 3), 1);
    assert_string_equal(listings[0].host_name, "Ann");
    assert_int_equal(listings[0].players, 2);
    tables_open((struct table_request){ .address = listings[0].address, .watch = true });
    assert_int_equal(table_list_open(listings, 3), 1);
    assert_int_equal(listings[0].watchers, 1);
}

static void a_long_path_works_and_an_unsafe_one_does_not(void **state)
{
    char name[201] = "";

    (void)state;
    memset(name, 'x', sizeof name - 1);
    setenv("SWEEPSTONE_TABLES", home_path(name), 1);

    struct table_link *ann = host(false);
    struct table_request request = joining(ann);
    talk(tables_open(request), ann, "hello");

    char *folder = strdup(tables_path(code_of(ann), ""));
    assert_int_equal(symlink(folder, tables_path("0000", "")), 0);
    memcpy(request.address.code, "0000", 4);
    assert_non_null(strstr(tables_refusal(request), "no table"));
    unlink(tables_path("0000", ""));
    free(folder);

    chmod(home_path(name), 0777);
    request = (struct table_request){ .hosting = true, .terms = gomoku };
    assert_non_null(strstr(tables_refusal(request), "sticky"));
}

static void the_referee_keeps_none_of_our_descriptors(void **state)
{
    int ends[2];
    char byte;

    (void)state;
    assert_int_equal(pipe(ends), 0);

    const pid_t referee = tables_referee(code_of(host(false)));
    close(ends[1]);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    assert_int_equal(read(ends[0], &byte, 1), 0);
    close(ends[0]);
    assert_int_not_equal(getsid(referee), getsid(0));
}

static void a_peer_that_floods_is_dropped(void **state)
{
    struct table_link *ann = host(true);
    struct table_link *bob = tables_open(joining(ann));
    char bytes[4096];

    (void)state;
    for (const char *filler = "x \n"; *filler; filler++) {
        const int fd = listener_connect(code_of(ann));

        memset(bytes, *filler, sizeof bytes);
        tables_until(write(fd, bytes, sizeof bytes) < 0 &&
                     poll(&(struct pollfd){ .fd = fd }, 1, 0) == 1);
        close(fd);
    }
    talk(ann, bob, "still here");
}

/* The exit status is the number of tables that the guest could make. */
static int tables_made_by_guest(const char *name, struct table_terms terms)
{
    const pid_t child = fork();
    char code[CODE_SIZE];
    int status = 0;

    if (child == 0) {
        policy_confine(home_path(name), home_path("common"));
        while (status < 10 && table_server_start(&terms, TOKEN, code, NULL))
            status++;
        _exit(status);
    }
    waitpid(child, &status, 0);
    return WEXITSTATUS(status);
}

static void each_guest_has_a_few_small_tables(void **state)
{
    (void)state;
    assert_int_equal(tables_made_by_guest("ann", gomoku), 4);
    assert_int_equal(tables_made_by_guest("ann", gomoku), 0);

    struct table_terms coop = { .game = TABLE_COOP, .size = { 51, 20, 100 } };
    assert_int_equal(tables_made_by_guest("bob", coop), 0);
    coop.size.width = 50;
    assert_int_equal(tables_made_by_guest("bob", coop), 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_are_read_as_people_type_them),
        tables_test(a_table_lasts_until_everyone_has_left),
        tables_test(each_refusal_says_what_to_do),
        tables_test(a_seat_is_found_again_once_it_is_free),
        tables_test(a_removed_player_is_neither_led_back_nor_let_in),
        tables_test(version_1_of_a_seat_file_is_read_and_a_newer_one_left_alone),
        tables_test(a_dead_referee_is_told_from_a_cut_and_swept_away),
        tables_test(only_open_tables_are_listed),
        tables_test(a_long_path_works_and_an_unsafe_one_does_not),
        tables_test(the_referee_keeps_none_of_our_descriptors),
        tables_test(a_peer_that_floods_is_dropped),
        tables_test(each_guest_has_a_few_small_tables),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
