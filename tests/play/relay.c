/* Links through the real relay, with a script in the place of ssh. tests/real has the real one. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/fixture/home.h"
#include "support/fixture/tables.h"
#include "support/pty/run.h"
#include "support/test.h"

#define TOKEN "00112233445566778899aabbccddeeff"

/* As sshd does, it gives the words after the host to a shell. */
#define RUN_COMMAND "while [ \"$1\" != -- ]; do shift; done; shift 2; exec sh -c \"$*\""

/* Makes the script that stands for ssh. It notes its id and its arguments, and then runs `body`. */
static void set_ssh(const char *body)
{
    char text[1024];

    snprintf(text, sizeof text, "cd; echo $$ >pid; printf '<%%s>' \"$@\" >args\n%s\n", body);
    home_write("ssh script", text);
}

static struct table_request far_request(const char *code)
{
    static char command[1024];
    struct table_request request = {
        .address.host = "ann@far",
        .hosting = !*code,
        .terms = { .game = TABLE_COOP, .size = { 20, 10, 30 } },
        .ssh_command = command,
        .remote_program = "~/it's $(here)",
    };
    char *game = realpath(run_game_path(), NULL);

    snprintf(command, sizeof command, "sh '%s' \"a b\" $HOME;", home_path("ssh script"));
    snprintf(request.address.code, sizeof request.address.code, "%s", code);
    if (!home_has("it's $(here)"))
        assert_int_equal(symlink(game, home_path("it's $(here)")), 0);
    free(game);
    return request;
}

static pid_t ssh_pid(void)
{
    return (pid_t)strtol(home_read("pid"), NULL, 10);
}

static void a_table_is_hosted_and_joined_past_a_banner(void **state)
{
    (void)state;
    set_ssh("printf 'Welcome!\\r\\ntable zzzz\\nno line end'; " RUN_COMMAND);

    struct table_link *ann = tables_open(far_request(""));
    struct table_link *bob = tables_open(far_request(table_link_address(ann)->code));
    const pid_t ssh = ssh_pid();

    assert_string_equal(home_read("args"),
                        "<a b><$HOME;><-T><--><ann@far><~/it\\'s' ''$''('here')'><relay>");
    assert_int_equal(table_link_client(bob)->table.terms.size.mines, 30);
    table_client_say(table_link_client(bob), "beat", now_ms());
    tables_until(strcmp(tables_last_said(ann), "beat") == 0);
    tables_close(bob, false);
    assert_int_equal(kill(ssh, 0), -1);
}

static void a_cut_is_redialled_without_prompts_unless_one_is_needed(void **state)
{
    (void)state;
    set_ssh(RUN_COMMAND);

    struct table_link *link = tables_open(far_request(""));
    kill(-ssh_pid(), SIGKILL);
    table_client_say(table_link_client(link), "again", now_ms());
    tables_until(strstr(home_read("args"), "<-o><BatchMode=yes>") &&
                 table_link_status(link) == LINK_SEATED);
    tables_until(strcmp(tables_last_said(link), "again") == 0);

    set_ssh("case $* in *BatchMode*) echo 'far: Permission denied (password).' >&2; exit 255; "
            "esac\n" RUN_COMMAND);
    kill(-ssh_pid(), SIGKILL);
    tables_until(table_link_status(link) == LINK_NEEDS_DIAL);
    assert_true(table_link_dial(link, NULL));
    assert_int_equal(table_link_status(link), LINK_SEATED);

    set_ssh(RUN_COMMAND);
    tables_kill(table_link_address(link)->code, SIGKILL);
    tables_until(table_link_status(link) == LINK_ENDED);
    assert_non_null(strstr(table_link_problem(link), "has gone"));
}

static void each_failure_says_what_to_do(void **state)
{
    static const struct {
        const char *ssh, *says;
    } cases[] = {
        { RUN_COMMAND, "There is no table k7m2 on ann@far: check the code" },
        { "exit 127", "was not found on ann@far: install it there, or set remote-program" },
        { "exit 2", "too old to play together: install a newer version" },
        { "echo sweepstone-relay 2; cat", "install the same version" },
        { "printf 'sweepstone-relay 1\\ntable k7m2\\nhello 2\\n'; cat",
          "install the same version" },
        { "yes", "cannot talk" },
        { "printf 'No route\\033.\\n' >&2; exit 255",
          "(No route?): check that 'ssh ann@far' works" },
        { "echo Closed for repairs >&2", "(Closed for repairs): check remote-program" },
    };
    struct table_request request = far_request("k7m2-9xqp4d");

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        set_ssh(cases[i].ssh);

        const char *refusal = tables_refusal(request);
        if (!strstr(refusal, cases[i].says))
            fail_msg("after \"%s\": %s", cases[i].ssh, refusal);
    }
    request.ssh_command = home_path("absent");
    assert_non_null(
        strstr(tables_refusal(request), "install OpenSSH's client, or set ssh-command"));
    strcpy(request.address.host, "-v");
    assert_non_null(strstr(tables_refusal(request), "is not a host"));
}

static struct run relay(const char *input)
{
    return run_with((struct run_options){ .args = LIST("relay"), .input = input });
}

static void the_relay_refuses_what_is_no_request(void **state)
{
    (void)state;
    for (const char *const *input = LIST(
             "", "hello\n", "dial ../x\n", "dial k7m2", "host 00 - terms 0 0 0 0 0 0 15 0 0 0 0\n",
             "host " TOKEN " -\n", "host " TOKEN " - terms 1 0 9999 9999 1 1 0 0 0 0 0\n");
         *input; input++) {
        const struct run run = relay(*input);

        assert_int_equal(run.status, 1);
        assert_non_null(strstr(run.out, "\nsweepstone-relay 1\nfailed "));
    }
    assert_string_equal(relay("beat\ndial K7M2\n").out, "\nsweepstone-relay 1\nmissing\n");
}

/* "say hello" cut after "say he" would be a valid action. */
static void a_line_that_was_cut_short_is_not_passed_on(void **state)
{
    struct table_link *link = tables_open((struct table_request){
        .hosting = true, .terms = { .game = TABLE_GOMOKU, .open = true, .gomoku_size = 15 } });
    struct table_client client = { .ticket = { .token = TOKEN, .name = "Bob", .watch = true } };
    struct buffer input = { 0 };

    (void)state;
    table_client_connect(&client);
    buffer_printf(&input, "dial %.4s\n%sdo 1 0 say 0 0 whole\ndo 2 0 say 0 0 cut sh",
                  table_link_address(link)->code, client.out.data);
    assert_int_equal(relay(input.data).status, 0);

    const struct table *table = &table_link_client(link)->table;
    tables_until(*tables_last_said(link) &&
                 table->members[TABLE_PLAYERS_MAX].presence != PRESENCE_HERE);
    assert_string_equal(tables_last_said(link), "whole");
    table_client_free(&client);
    buffer_free(&input);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        tables_test(a_table_is_hosted_and_joined_past_a_banner),
        tables_test(a_cut_is_redialled_without_prompts_unless_one_is_needed),
        tables_test(each_failure_says_what_to_do),
        tables_test(the_relay_refuses_what_is_no_request),
        tables_test(a_line_that_was_cut_short_is_not_passed_on),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
