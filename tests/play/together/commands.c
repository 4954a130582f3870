/* Taking a seat and giving it up: `host`, `join` and the Together menu. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/stopwatch.h"
#include "support/fixture/home.h"
#include "support/fixture/tables.h"
#include "support/pty/pty.h"
#include "support/pty/run.h"
#include "support/test.h"
#include "tui/input/key.h"

static int teardown(void **state)
{
    const bool closed = pty_close_all();

    return tables_teardown(state) || !closed ? -1 : 0;
}

#define together_test(test) cmocka_unit_test_setup_teardown(test, tables_setup, teardown)

/* Runs the game as one person, who has a name and a state folder of their own. */
static struct pty *start(const char *name, const char *const *command)
{
    struct message setting, state;
    const char *args[16] = { "--set", setting.text };

    message_set(&setting, "name=%s", name);
    message_set(&state, "XDG_STATE_HOME=%s", home_path(name));
    for (int i = 0; command[i]; i++)
        args[2 + i] = command[i];
    return pty_start((struct pty_options){ .args = args, .env = LIST(state.text) });
}

/* The address in the line that a friend would type. */
static struct message invitation(struct pty *pty)
{
    struct message address;

    pty_wait_text(pty, "sweepstone join");
    assert_int_equal(
        sscanf(strstr(pty_screen(pty), "sweepstone join"), "sweepstone join %63s", address.text),
        1);
    return address;
}

static void choose(struct pty *pty, const char *row)
{
    pty_click_text(pty, "Together");
    pty_click_text(pty, row);
}

static void wrong_usage_is_named(void **state)
{
    const struct {
        const char *const *args, *complaint;
    } cases[] = {
        { LIST("host", "chess"), "mines or gomoku, not 'chess'" },
        { LIST("host", "gomoku", "--coop"), "--coop is not an option of 'host gomoku'" },
        { LIST("host", "gomoku", "--size", "9x9"), "--size must be 19, 15 or 20" },
        { LIST("host", "--rule", "renju"), "--rule is not an option of 'host mines'" },
        { LIST("host", "--size", "200x200"), "100" },
        { LIST("host", "--at", "a b"), "is not a host" },
        { LIST("join", "nonsense"), "not a table's code" },
        { LIST("join", "--open"), "--open is not an option of 'join'" },
    };

    (void)state;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct run run = run_with((struct run_options){ .args = cases[i].args });

        assert_contains(run.err, cases[i].complaint);
        assert_int_equal(run.status, 2);
    }
}

static void no_table_is_opened_without_a_terminal(void **state)
{
    (void)state;
    assert_contains(run_game("host", "--open").err, "needs a terminal");
    assert_contains(run_game("join").out, "no open tables");
}

static void join_alone_lists_the_open_tables_without_their_secrets(void **state)
{
    const struct message open = invitation(
        start("Ann", LIST("host", "gomoku", "--size", "15", "--rule", "renju", "--open")));

    (void)state;
    invitation(start("Bo", LIST("host")));

    const char *listing = run_game("join").out;
    assert_memory_equal(listing, open.text, 4);
    assert_contains(listing, "Gomoku 15x15, renju");
    assert_contains(listing, "1/2  Ann");
    assert_null(strstr(listing, open.text));
    assert_null(strstr(listing, "Bo"));
}

static void quitting_keeps_an_unfinished_seat_and_leaves_a_finished_one(void **state)
{
    struct pty *ann = start("Ann", LIST("host", "gomoku"));
    const struct message code = invitation(ann);
    struct pty *bo = start("Bo", LIST("join", code.text));

    (void)state;
    pty_wait_gone(ann, code.text);
    pty_send(ann, "q");
    assert_int_equal(pty_wait_exit(ann), 0);
    assert_contains(pty_screen(ann), "Your seat is kept");
    assert_contains(pty_screen(ann), code.text);
    pty_wait_text(bo, "Ann away");

    ann = start("Ann", LIST("join"));
    pty_wait_text(ann, "Your turn");
    pty_wait_text(bo, "Ann is back");

    choose(bo, "Leave the table");
    pty_wait_text(bo, "You resign");
    pty_send(bo, "l");
    pty_wait_text(bo, "Two players");
    pty_wait_text(ann, "Bo left");
    pty_send(ann, "q");
    assert_int_equal(pty_wait_exit(ann), 0);
    assert_false(pty_find(ann, "Your seat is kept", NULL));
    tables_until(!tables_referee(code.text));
}

static void the_menu_hosts_joins_and_returns(void **state)
{
    struct pty *ann = start("Ann", LIST("mines")), *bo = start("Bo", LIST("gomoku"));

    (void)state;
    choose(ann, "Host a table");
    pty_wait_text(ann, "Minesweeper race");
    pty_key(ann, K_LEFT);
    pty_wait_text(ann, "freestyle");
    pty_key(ann, K_ENTER);

    const struct message code = invitation(ann);
    pty_click_text(ann, "Minesweeper");
    pty_wait_text(ann, "Flag mode");

    choose(bo, "Join a table");
    pty_send(bo, "zzzz 9xqp4d\r");
    pty_wait_text(bo, "no table zzzz");
    pty_key(bo, K_ENTER);
    pty_key(bo, K_CTRL('U'));
    pty_send(bo, "\033[200~sweepstone join ");
    pty_send(bo, code.text);
    pty_send(bo, " \033[201~\r");
    pty_wait_text(bo, "Black to move");
    pty_wait_text(ann, "A game has started at your table");
    pty_send(ann, "T");
    pty_wait_text(ann, "Your turn");
}

static void an_open_table_is_watched_from_the_list(void **state)
{
    struct pty *ann = start("Ann", LIST("host", "--coop", "--open"));
    struct pty *cy = start("Cy", LIST("mines"));

    (void)state;
    invitation(ann);
    choose(cy, "Join a table");
    pty_click_text(cy, "Only watch");
    pty_wait_text(cy, "Together 9x9, 10 mines");
    pty_key(cy, K_ENTER);
    pty_wait_text(ann, "Cy watching");
    pty_send(cy, "q");
    pty_wait_text(ann, "Cy left");
}

static void suspending_hangs_up_and_comes_back(void **state)
{
    struct pty *ann = start("Ann", LIST("host", "gomoku"));
    struct pty *bo = start("Bo", LIST("join", invitation(ann).text));

    (void)state;
    pty_wait_text(bo, "Black to move");
    pty_key(bo, K_CTRL('Z'));
    pty_wait_stopped(bo);
    pty_wait_text(ann, "Bo away");
    pty_send(ann, "/while you were out\r");
    pty_foreground(bo);
    pty_wait_text(bo, "Ann: while you were out");
    pty_wait_gone(ann, "Bo away");
}

static void a_dead_referee_is_reported_under_a_dialog(void **state)
{
    struct pty *ann = start("Ann", LIST("host"));
    const struct message code = invitation(ann);

    (void)state;
    pty_send(ann, "P");
    pty_wait_text(ann, "you, host, playing");
    tables_kill(code.text, SIGKILL);
    pty_wait_text(ann, "The table has gone");
    pty_wait_gone(ann, code.text);
}

/* Stands in for ssh: asks at the terminal, and then runs the relay on this machine. */
static struct message prompting_ssh(void)
{
    struct buffer script = { 0 };
    struct message setting;

    buffer_printf(
        &script,
        "#!/bin/sh\n"
        "case $* in *BatchMode=yes*) echo 'Permission denied (password).' >&2; exit 255; esac\n"
        "echo $$ >\"$HOME/ssh.pid\"\n"
        "echo >>\"$HOME/calls\"\n"
        "printf 'Password %%d: ' $(wc -l <\"$HOME/calls\") >/dev/tty\n"
        "read -r word </dev/tty\n"
        "[ \"$word\" = sesame ] && exec '%s' relay\n",
        run_game_path());
    assert_int_equal(chmod(home_write("ssh", script.data), 0700), 0);
    buffer_free(&script);
    message_set(&setting, "ssh-command=%s", home_path("ssh"));
    return setting;
}

static void ssh_borrows_the_terminal_for_its_prompts(void **state)
{
    struct pty *ann = start("Ann", LIST("gomoku", "--set", prompting_ssh().text));

    (void)state;
    choose(ann, "Host a table");
    pty_click_text(ann, "At ssh host");
    pty_send(ann, "far\r");
    pty_wait_text(ann, "Password 1:");
    assert_true(pty_line_is_as_found(ann));
    assert_false(pty_mode(ann, PTY_MODE_MOUSE));

    pty_key(ann, K_CTRL('C'));
    pty_wait_text(ann, "No table was opened");
    pty_send(ann, "\r\r");
    pty_wait_text(ann, "Password 2:");
    pty_send(ann, "sesame\n");
    pty_wait_text(ann, "Waiting for a second player");
    pty_wait_text(ann, "far:");
    assert_true(pty_mode(ann, PTY_MODE_MOUSE));

    assert_int_equal(kill((pid_t)strtol(home_read("ssh.pid"), NULL, 10), SIGKILL), 0);
    pty_wait_text(ann, "ssh needs you to log in");
    pty_send(ann, "T");
    pty_wait_text(ann, "Password 3:");
    pty_send(ann, "sesame\n");
    pty_wait_text(ann, "Ann is back");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        together_test(wrong_usage_is_named),
        together_test(no_table_is_opened_without_a_terminal),
        together_test(join_alone_lists_the_open_tables_without_their_secrets),
        together_test(quitting_keeps_an_unfinished_seat_and_leaves_a_finished_one),
        together_test(the_menu_hosts_joins_and_returns),
        together_test(an_open_table_is_watched_from_the_list),
        together_test(suspending_hangs_up_and_comes_back),
        together_test(a_dead_referee_is_reported_under_a_dialog),
        together_test(ssh_borrows_the_terminal_for_its_prompts),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
