/* The Gomocup protocol through pipes. A search given an hour can only end by being stopped. */
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/fixture/home.h"
#include "support/pty/run.h"
#include "support/test.h"

#define LONG_THINK "INFO timeout_turn 3600000\r\nSTART 20\r\nBOARD\r\n9,9,1\r\n12,12,2\r\nDONE\r\n"

enum { PATIENCE_MS = 20000 };

struct manager {
    pid_t game;
    int to, from;
};

/* By the name that a manager knows, with no arguments and no home. */
static struct manager start(void)
{
    const char *game = getenv("SWEEPSTONE");
    int in[2], out[2];

    assert_int_equal(pipe(in) | pipe(out), 0);

    const pid_t child = fork();
    if (child == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        close(in[1]);
        unsetenv("HOME");
        alarm(2 * PATIENCE_MS / 1000);
        execl(game ? game : "build/sweepstone", "engines/pbrain-sweepstone", (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(in[0]);
    close(out[1]);
    return (struct manager){ child, in[1], out[0] };
}

static void tell(const struct manager *manager, const char *text)
{
    assert_int_equal(write(manager->to, text, strlen(text)), strlen(text));
}

/* Reads a line for each letter, which is its first; # stands for a move. */
static void expect(const struct manager *manager, const char *letters)
{
    struct pollfd wanted = { .fd = manager->from, .events = POLLIN };

    for (; *letters; letters++) {
        char first = 0;

        for (char byte = 0; byte != '\n';) {
            assert_int_equal(poll(&wanted, 1, PATIENCE_MS), 1);
            assert_int_equal(read(manager->from, &byte, 1), 1);
            if (!first)
                first = byte;
        }
        assert_int_equal(first >= '0' && first <= '9' ? '#' : first, *letters);
    }
}

static void expect_exit(const struct manager *manager)
{
    int status = 0;
    char byte;

    assert_int_equal(waitpid(manager->game, &status, 0), manager->game);
    assert_int_equal(run_status(status), 0);
    assert_int_equal(read(manager->from, &byte, 1), 0);
    close(manager->from);
}

static void stop_gives_a_move_and_other_lines_wait_their_turn(void **state)
{
    const struct manager manager = start();

    tell(&manager, LONG_THINK);
    expect(&manager, "O");
    tell(&manager, "ABOUT\rnonsense\rstop\rTAKEBACK 9,9\r");
    expect(&manager, "M#nUO");
    tell(&manager, "INFO timeout_turn 0\nTURN 0,0\n");
    expect(&manager, "M#");
    close(manager.to);
    expect_exit(&manager);
    (void)state;
}

static void nothing_is_written_after_end(void **state)
{
    const struct manager manager = start();

    tell(&manager, LONG_THINK);
    expect(&manager, "O");
    tell(&manager, "TURN 0,0\nEND\nABOUT\n");
    expect_exit(&manager);
    close(manager.to);
    (void)state;
}

static void a_script_is_answered_up_to_its_end(void **state)
{
    const struct manager manager = start();

    tell(&manager, LONG_THINK "TURN 0,0\nEND\nABOUT\n");
    expect(&manager, "OM#M#");
    expect_exit(&manager);
    close(manager.to);
    (void)state;
}

static void each_depth_is_reported_as_it_ends(void **state)
{
    const struct manager manager = start();

    tell(&manager, "INFO show_detail 1\n" LONG_THINK);
    expect(&manager, "OMMM");
    tell(&manager, "END\n");
    assert_int_equal(waitpid(manager.game, NULL, 0), manager.game);
    close(manager.to);
    close(manager.from);
    (void)state;
}

static void a_script_may_just_end(void **state)
{
    const struct manager manager = start();

    tell(&manager, LONG_THINK "RESTART");
    close(manager.to);
    expect(&manager, "OM#O");
    expect_exit(&manager);
    (void)state;
}

static void the_command_reads_no_settings(void **state)
{
    const struct run run = run_with((struct run_options){
        .args = LIST("brain", "--config", home_write("broken.conf", "{{{")),
        .input = "START 15\nBEGIN\nEND\n",
    });

    assert_contains(run.out, "OK\nMESSAGE depth ");
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    (void)state;
}

static void a_failed_write_names_its_own_cause(void **state)
{
    const char *script = home_write("script", "ABOUT\nABOUT\n"), *log = home_write("log", "");
    int status = 0;
    const pid_t child = fork();

    if (child == 0) {
        dup2(open(script, O_RDONLY), STDIN_FILENO);
        dup2(open(script, O_RDONLY), STDOUT_FILENO);
        dup2(open(log, O_WRONLY), STDERR_FILENO);
        run_exec(LIST("brain"), NULL);
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(run_status(status), 1);
    assert_contains(home_read("log"), strerror(EBADF));
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(stop_gives_a_move_and_other_lines_wait_their_turn),
        cmocka_unit_test(nothing_is_written_after_end),
        cmocka_unit_test(a_script_is_answered_up_to_its_end),
        cmocka_unit_test(each_depth_is_reported_as_it_ends),
        cmocka_unit_test(a_script_may_just_end),
        home_test(the_command_reads_no_settings),
        home_test(a_failed_write_names_its_own_cause),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
