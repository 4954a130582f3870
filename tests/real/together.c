/* Playing together through a real sshd, and between real accounts on one machine. */
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/fixture/home.h"
#include "support/fixture/tables.h"
#include "support/pty/program.h"
#include "support/pty/run.h"
#include "support/pty/seat.h"
#include "support/pty/sshd.h"
#include "support/test.h"
#include "table/relay.h"

#define HOST "127.0.0.1"
#define HOST_GOMOKU "host gomoku --size 19"
#define PASSPHRASE "open sesame"

enum { FIRST_UID = 54000 };

_Static_assert(RELAY_SILENCE_MS <= 15000, "a frozen pipe must be noticed within 15 seconds");

static struct message game;   /* its path from / */
static struct message common; /* a folder that every account can reach; "" if there is none */

static int setup(void **state)
{
    char *path = realpath(run_game_path(), NULL);

    message_set(&game, "%s", path ? path : run_game_path());
    free(path);
    program_setup(state);
    return setenv("SWEEPSTONE_TABLES", home_path("tables"), 1);
}

static int teardown(void **state)
{
    const bool closed = pty_close_all();

    tables_stop();
    if (common.text[0])
        program_run(LIST("rm", "-rf", common.text));
    common.text[0] = '\0';
    return program_teardown(state) == 0 && closed ? 0 : -1;
}

#define together_test(test) cmocka_unit_test_setup_teardown(test, setup, teardown)

/* Starts sshd, and writes a script that becomes ssh after it has noted its id for a person. */
static void start_server(void)
{
    sshd_start();
    home_write("call", "cd; echo $$ >\"$1.new\"; mv \"$1.new\" \"$1.ssh\"\n"
                       "shift; exec ssh -F ssh_config \"$@\"\n");
}

static struct message ssh_command(const char *name)
{
    struct message command;

    message_set(&command, "sh \"%s\" %s", home_path("call"), name);
    return command;
}

static pid_t ssh_of(const char *name)
{
    struct message file;

    message_set(&file, "%s.ssh", name);
    return (pid_t)strtol(home_read(file.text), NULL, 10);
}

/* The shell command that runs the game for a person, with a name and a state folder of their own.
 */
static struct message command_for(const char *name, const char *arguments)
{
    struct message command;

    message_set(&command, "XDG_STATE_HOME=\"$HOME/%s\" exec '%s' %s --set name=%s", name, game.text,
                arguments, name);
    for (const char *const *word = LIST(PLAIN_ARGS); *word; word++)
        message_set(&command, "%s %s", command.text, *word);
    return command;
}

static struct pty *run_here(const char *name, const char *arguments)
{
    struct message command = command_for(name, arguments);

    message_set(&command, "%s --set ssh-command=\"$1\" --set remote-program=\"$2\"", command.text);
    return program_on_pty(LIST("sh", "-c", command.text, "sh", ssh_command(name).text, game.text));
}

static struct pty *log_in_and_run(const char *name, const char *arguments)
{
    return program_on_pty(
        LIST("ssh", "-F", home_path("ssh_config"), "-tt", HOST, command_for(name, arguments).text));
}

/* The arguments with which to join the table on the host's screen. `machine` is "" or "HOST:". */
static struct message invitation(struct pty *host, const char *machine)
{
    struct message address, arguments;
    char code[TABLE_CODE_SIZE];

    pty_wait_text(host, "Waiting for a second player");
    pty_wait_text(host, "sweepstone join");
    assert_int_equal(sscanf(strstr(pty_screen(host), "Code "), "Code %11s", code), 1);
    message_set(&address, "%s%s", machine, code);
    pty_wait_text(host, address.text);
    message_set(&arguments, "join %s", address.text);
    return arguments;
}

static bool shows_stone(struct pty *pty, const void *place)
{
    const struct pty_point *at = place;
    const uint32_t code = pty_cell(pty, at->x, at->y).code;

    return code == 'X' || code == 'O';
}

static void expect_stone(struct pty *pty, const char *point)
{
    const struct pty_point at = seat_place(pty, point);

    pty_wait_until(pty, shows_stone, &at, point);
}

/* The two players click on the points in turn. */
static void play(struct pty *first, struct pty *second, const char *const *points)
{
    for (int i = 0; points[i]; i++) {
        seat_click(i % 2 ? second : first, EVENT_BUTTON_LEFT, points[i]);
        expect_stone(first, points[i]);
        expect_stone(second, points[i]);
    }
}

static void begin_game(struct pty *ann, struct pty *bo)
{
    pty_wait_text(ann, "Your turn");
    pty_wait_text(bo, "Black to move");
    play(ann, bo, LIST("j10", "a1", "k10", "a2"));
    pty_send(bo, "/你好，好棋\r");
    pty_wait_text(ann, "Bo: 你好，好棋");
}

/* The game goes on from Black's l10. */
static void finish_game(struct pty *ann, struct pty *bo)
{
    pty_wait_text(bo, "Your turn");
    expect_stone(bo, "l10");
    play(bo, ann, LIST("a3", "m10", "a4", "n10"));
    pty_wait_text(ann, "Black wins");
    pty_wait_text(bo, "Black wins");
    pty_send(ann, "/谢谢\r");
    pty_wait_text(bo, "Ann: 谢谢");
}

static void two_logins_play_on_one_machine_through_a_cut(void **state)
{
    (void)state;
    start_server();

    struct pty *ann = log_in_and_run("Ann", HOST_GOMOKU);
    struct pty *bo = log_in_and_run("Bo", invitation(ann, "").text);

    begin_game(ann, bo);
    pty_signal(bo, SIGKILL);
    pty_wait_exit(bo);
    pty_wait_text(ann, "away");
    seat_click(ann, EVENT_BUTTON_LEFT, "l10");
    bo = log_in_and_run("Bo", "join");
    finish_game(ann, bo);
    pty_send(ann, "q");
    pty_send(bo, "q");
    assert_int_equal(pty_wait_exit(ann), 0);
    assert_int_equal(pty_wait_exit(bo), 0);
    tables_until(rmdir(home_path("tables")) == 0);
}

static void two_relays_carry_a_game_through_a_cut(void **state)
{
    (void)state;
    start_server();

    struct pty *ann = run_here("Ann", HOST_GOMOKU " --at " HOST);
    struct pty *bo = run_here("Bo", invitation(ann, HOST ":").text);

    begin_game(ann, bo);
    kill(ssh_of("Ann"), SIGKILL);
    kill(ssh_of("Bo"), SIGKILL);
    seat_click(ann, EVENT_BUTTON_LEFT, "l10");
    finish_game(ann, bo);

    /* An ssh that is stopped cannot notice that its pipe has closed. */
    kill(ssh_of("Bo"), SIGSTOP);
    pty_signal(bo, SIGKILL);
    pty_wait_exit(bo);
    program_wait_gone(ssh_of("Bo"));
}

/* `since` points at a length of the output. */
static bool has_prompted(struct pty *pty, const void *since)
{
    return strstr(pty_output(pty)->data + *(const size_t *)since, "Enter passphrase");
}

/*
 * ssh misses a Ctrl-C that comes between its prompt and its read(), so the test waits until it
 * sleeps. `pid` points at its id. Without Linux's /proc that cannot be seen.
 */
static bool is_asleep(struct pty *pty, const void *pid)
{
    struct message path;
    char state = 'S';

    (void)pty;
    message_set(&path, "/proc/%ld/stat", (long)*(const pid_t *)pid);

    FILE *file = fopen(path.text, "r");
    if (file) {
        assert_int_equal(fscanf(file, "%*s %*s %c", &state), 1);
        fclose(file);
    }
    return state == 'S';
}

static void ssh_prompts_only_when_it_is_given_the_terminal(void **state)
{
    (void)state;
    start_server();
    program_run(
        LIST("ssh-keygen", "-p", "-a", "1", "-P", "", "-N", PASSPHRASE, "-f", home_path("player")));
    home_write("known_hosts", "");

    struct buffer config = { 0 };
    buffer_printf(&config, "BatchMode no\nStrictHostKeyChecking ask\n%s", home_read("ssh_config"));
    home_write("ssh_config", config.data);
    buffer_free(&config);

    struct pty *ann = run_here("Ann", HOST_GOMOKU " --at " HOST);
    pty_wait_text(ann, "(yes/no");
    pty_send(ann, "yes\r");
    pty_wait_text(ann, "Enter passphrase");
    pty_wait_until(ann, is_asleep, &(pid_t){ ssh_of("Ann") }, "ssh to read the passphrase");
    pty_send(ann, "\003");
    assert_int_equal(pty_wait_exit(ann), 1);
    pty_wait_text(ann, "The call to " HOST " was cancelled.");
    assert_true(pty_line_is_as_found(ann));

    ann = run_here("Ann", HOST_GOMOKU " --at " HOST);
    pty_wait_text(ann, "Enter passphrase");
    pty_send(ann, PASSPHRASE "\r");
    pty_wait_text(ann, "Waiting for a second player");
    assert_int_not_equal(getpgid(ssh_of("Ann")), getpgid(pty_pid(ann)));
    pty_send(ann, "/my keys\r");
    pty_wait_text(ann, "Ann: my keys");

    const size_t written = pty_output(ann)->length;
    kill(ssh_of("Ann"), SIGKILL);
    pty_wait_text(ann, "ssh needs you");
    assert_false(has_prompted(ann, &written));
    assert_null(strstr(pty_output(ann)->data + written, "denied"));
    pty_send(ann, "T");
    pty_wait_until(ann, has_prompted, &written, "a second prompt");
    pty_send(ann, PASSPHRASE "\r");
    pty_wait_text(ann, "Ann: my keys");
    pty_send(ann, "/back\r");
    pty_wait_text(ann, "Ann: back");
    pty_send(ann, "\003");
    pty_wait_exit(ann);
    assert_true(pty_line_is_as_found(ann));
    program_wait_gone(ssh_of("Ann"));
}

/* Bo's link is never served, so only his relay can notice. Cy's link must notice and dial again. */
static void a_frozen_pipe_is_noticed_at_both_ends(void **state)
{
    const struct message bo_ssh = ssh_command("Bo"), cy_ssh = ssh_command("Cy");
    struct table_link *ann = tables_open((struct table_request){
        .hosting = true, .terms = { .game = TABLE_COOP, .size = { 9, 9, 10 } } });
    struct table_request request = { .address = *table_link_address(ann),
                                     .remote_program = game.text };
    const struct table_member *members = table_link_client(ann)->table.members;

    (void)state;
    start_server();
    strcpy(request.address.host, HOST);
    request.ssh_command = bo_ssh.text;

    struct table_link *bo = table_link_open(&request, NULL);
    assert_non_null(bo);
    request.ssh_command = cy_ssh.text;

    struct table_link *cy = tables_open(request);
    kill(ssh_of("Bo"), SIGSTOP);
    kill(ssh_of("Cy"), SIGSTOP);
    table_client_say(table_link_client(cy), "thawed", now_ms());
    tables_until(members[1].presence == PRESENCE_AWAY);
    tables_until(table_link_status(cy) != LINK_SEATED || *tables_last_said(ann));
    tables_until(strcmp(tables_last_said(ann), "thawed") == 0);
    table_link_close(bo, false);
}

/* Runs a shell command on a terminal, under a user id that no account has. */
static struct pty *run_as(int person, const char *command)
{
    struct message home, id, script;
    uid_t uid = FIRST_UID + 100 * (uid_t)person;

    while (getpwuid(uid))
        uid++;
    message_set(&id, "%ld", (long)uid);
    message_set(&home, "%s/home-%d", common.text, person);
    mkdir(home.text, 0755);
    assert_int_equal(chown(home.text, uid, uid), 0);
    message_set(&script, "export HOME='%s'; unset XDG_CONFIG_DIRS; cd; %s", home.text, command);
    return program_on_pty(LIST("setpriv", "--reuid", id.text, "--regid", id.text, "--clear-groups",
                               "sh", "-c", script.text));
}

/* The stranger's command must end with `status`, and show `text` and nothing of the table. */
static void expect_stranger(const char *command, int status, const char *text)
{
    struct pty *pty = run_as(3, command);

    assert_int_equal(pty_wait_exit(pty), status);
    assert_contains(pty_output(pty)->data, text);
    for (const char *const *secret = LIST("Ann", "Bo", "你好", "token", "terms"); *secret; secret++)
        assert_null(strstr(pty_output(pty)->data, *secret));
}

static void pry(const char *name)
{
    setenv("NAME", name, 1);
    setenv("GAME", game.text, 1);
    expect_stranger("$GAME join", 0, "no open tables");
    expect_stranger("$GAME join $NAME", 1, "That code is wrong");
    expect_stranger("$GAME join $NAME-000000 --watch", 1, "That code is wrong");
    expect_stranger("printf 'dial %s\\nhello 1\\npeek\\n' $NAME | $GAME relay", 0, "refused");
    expect_stranger("grep -rs -e token -e code ../home-1 ../home-2 ../sweepstone-$NAME || echo no",
                    0, "no");
    expect_stranger("grep -ls \"$NAME[-]\" /proc/[0-9]*/cmdline || echo hidden", 0, "hidden");
    expect_stranger("cd ..; rm -f sweepstone-$NAME/socket || mv sweepstone-$NAME x", 1,
                    "not permitted");
}

static void two_accounts_play_and_a_third_learns_nothing(void **state)
{
    struct message copy;
    char name[5];

    (void)state;
    if (geteuid() != 0 || !program_find("setpriv")) {
        print_message("Skipped: only root, with setpriv, can play as several accounts.\n");
        return;
    }
    message_set(&common, "/tmp/sweepstone-test.XXXXXX");
    assert_non_null(mkdtemp(common.text));
    assert_int_equal(chmod(common.text, 01777), 0);
    setenv("SWEEPSTONE_TABLES", common.text, 1);
    message_set(&copy, "%s/game", common.text);
    program_run(LIST("install", "-m", "755", game.text, copy.text));
    game = copy;

    struct pty *ann = run_as(1, command_for("Ann", HOST_GOMOKU).text);
    const struct message join = invitation(ann, "");
    struct pty *bo = run_as(2, command_for("Bo", join.text).text);

    begin_game(ann, bo);
    assert_int_equal(sscanf(join.text, "join %4s", name), 1);
    pry(name);
    seat_click(ann, EVENT_BUTTON_LEFT, "l10");
    finish_game(ann, bo);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        together_test(two_logins_play_on_one_machine_through_a_cut),
        together_test(two_relays_carry_a_game_through_a_cut),
        together_test(ssh_prompts_only_when_it_is_given_the_terminal),
        together_test(a_frozen_pipe_is_noticed_at_both_ends),
        together_test(two_accounts_play_and_a_third_learns_nothing),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
