/* The command line, without a terminal. */
#include "cli/cli.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/version.h"
#include "support/fixture/home.h"
#include "support/pty/run.h"
#include "support/test.h"

static void assert_fails(struct run run, int status, const char *message)
{
    assert_int_equal(run.status, status);
    assert_contains(run.err, message);
}

static void help_names_everything(void **state)
{
    const struct run help = run_game("--help");

    assert_int_equal(help.status, 0);
    for (int i = 0; i < COMMAND_COUNT; i++)
        assert_contains(help.out, cli_commands[i].name);
    for (int i = 0; i < OPTION_COUNT; i++)
        assert_contains(help.out, cli_options[i].name);
    assert_string_equal(run_game("records", "--version").out,
                        "sweepstone " SWEEPSTONE_VERSION "\n");
    (void)state;
}

static void wrong_usage_names_the_value_and_its_range(void **state)
{
    assert_fails(run_game("--level", "hard"), 2, "expert or custom, not 'hard'");
    assert_fails(run_game("--size=9x256"), 2, "height must be a number from 9 to 255, not '256'");
    assert_fails(run_game("--size", "12"), 2, "9x9 to 255x255, not '12'");
    assert_fails(run_game("--mines", "65", "--size", "9x9"), 2,
                 "10 to 64 on a 9x9 board, not '65'");
    assert_fails(run_game("--seed", "-1"), 2, "0 to 18446744073709551615, not '-1'");
    assert_fails(run_game("config", "--set", "flood=6"), 2, "flood must be 8 or 4, not '6'");
    assert_fails(run_game("--seed"), 2, "--seed needs a value");
    assert_fails(run_game("--mono=1"), 2, "--mono takes no value");
    assert_fails(run_game("--lev"), 2, "unknown option '--lev'");
    assert_fails(run_game("\033[2J"), 2, "unknown command '?[2J'");
    assert_fails(run_game("config", "more"), 2, "unexpected argument 'more'");
    assert_fails(run_game("--seed=1", "records"), 2, "--seed is not an option of 'records'");
    assert_fails(run_game("--board=x", "--seed=1"), 2, "--seed cannot be used with --board");
    (void)state;
}

static void files_are_checked_before_the_terminal(void **state)
{
    assert_fails(run_game("--config", home_path("absent")), 1, "absent: No such file");
    assert_fails(run_game("--board", home_write("bad.mine", "2x2x1\nHM\nHZ\n")), 1, "bad.mine:3:");
    assert_fails(run_game("--board", home_write("good.mine", "2x2x1\nHM\nHH\n")), 1, "terminal");
    (void)state;
}

static void gomoku_has_flags_of_its_own(void **state)
{
    assert_fails(run_game("gomoku", "--mode", "solo"), 2, "handicap or setup, not 'solo'");
    assert_fails(run_game("--size", "9x9", "gomoku"), 2, "--size must be 19, 15 or 20, not '9x9'");
    assert_fails(run_game("gomoku", "--size"), 2, "--size 15|19");
    assert_fails(run_game("gomoku", "--strength=7"), 2, "5 or 6, not '7'");
    assert_fails(run_game("gomoku", "--rule=go"), 2, "--rule must be freestyle");
    assert_fails(run_game("gomoku", "--seed=1"), 2, "--seed is not an option of 'gomoku'");
    assert_fails(run_game("--strength=1"), 2, "--strength is not an option of 'mines'");
    assert_fails(run_game("gomoku", "one", "two"), 2, "unexpected argument 'two'");
    assert_fails(run_game("gomoku", "--size=15", "one"), 2, "cannot be used with a saved game");
    assert_fails(run_game("--size", "15", "gomoku", "--mode=setup", "--strength=6"), 1, "terminal");
    assert_false(home_has(".config"));
    (void)state;
}

static void a_saved_game_is_checked_before_the_terminal(void **state)
{
    assert_fails(run_game("gomoku", "--", "--absent"), 1, "--absent: No such file");
    assert_fails(run_game("gomoku", home_write("cut", "sweepstone-gomoku = 1\nsize = 19\n")), 1,
                 "cut:2: the file is cut short");
    assert_fails(run_game("gomoku", "tests/samples/game-v1.gomoku"), 1, "terminal");
    (void)state;
}

static void config_prints_a_settings_file(void **state)
{
    const struct run first = run_game("--ascii", "config", "--config=tests/samples/settings.conf",
                                      "--mono", "--no-mouse", "--set", "key-new={'#', ',', q}");

    assert_int_equal(first.status, 0);
    assert_contains(first.out, "\nglyphs = ascii\n");
    assert_contains(first.out, "\ncolour = false\n");
    assert_contains(first.out, "\nmouse = false\nfollow-pointer = true\nname = 'Zoë Lee'\n");
    assert_contains(first.out, "\nkey-quit = {}\n");
    assert_false(home_has(".config"));

    const struct run second = run_game("config", "--config", home_write("copy", first.out));
    assert_int_equal(second.status, 0);
    assert_string_equal(second.out, first.out);
    (void)state;
}

static void config_reports_problems_and_goes_on(void **state)
{
    home_write(".config/sweepstone/sweepstone.conf", "# note\nbogus = 1\ntheme = light\n");

    const struct run run = run_game("config");
    assert_fails(run, 1, "sweepstone.conf:2: unknown setting 'bogus'");
    assert_contains(run.out, "\ntheme = light\n");
    (void)state;
}

static void records_prints_the_tables(void **state)
{
    home_write(".config/sweepstone/records.conf",
               "version = 1\nmines-expert = {61034, 1773489600, '张\\'${HOME}'}\n");

    const struct run run =
        run_with((struct run_options){ .args = LIST("records"), .env = LIST("TZ=UTC0") });
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "Beginner\n  No wins yet.\n");
    assert_contains(run.out, "Expert\n   1    61.034 s  2026-03-14  张'${HOME}\n");

    home_write(".config/sweepstone/records.conf", "version = 9\n");
    assert_fails(run_game("records"), 1, "newer");
    (void)state;
}

static void records_prints_no_guess_wins_apart(void **state)
{
    home_write(".config/sweepstone/records.conf",
               "version = 1\nmines-no-guess-expert = {61234, 1773662400, 'Di'}\n");

    const struct run run = run_game("records");
    assert_contains(run.out, "Expert\n  No wins yet.\n");
    assert_contains(run.out, "Expert, no-guess\n   1    61.234 s");
    (void)state;
}

static void records_prints_gomoku_too(void **state)
{
    home_write(".config/sweepstone/records.conf",
               "version = 1\ngomoku-win = {3, 14, freestyle, 83500, 1773489600, Bo}\n"
               "gomoku-tally = {3, 5, 3, 1}\ngomoku-ladder = {2, 3}\ngomoku-solved = {1, 2, 7}\n"
               "gomoku-v2-tally = {0, 2, 1, 0}\n");

    const struct run run =
        run_with((struct run_options){ .args = LIST("records"), .env = LIST("TZ=UTC0") });
    assert_int_equal(run.status, 0);
    assert_contains(run.out, "Gomoku, strength 3: 5 won, 3 lost, 1 drawn\n"
                             "   1   14 moves  freestyle    83.500 s  2026-03-14  Bo\n");
    assert_contains(run.out, "Highest handicap beaten: 2\n");
    assert_contains(run.out, "Endgames solved: 3\n  Title: 8 kyu\n"
                             "\nGomoku, strength 0: 2 won, 1 lost, 0 drawn\n");
    (void)state;
}

static void output_that_cannot_be_written_is_a_failure(void **state)
{
    const char *log = home_write("log", "");
    int status = 0;
    const pid_t child = fork();

    if (child == 0) {
        dup2(open(log, O_RDONLY), STDOUT_FILENO);
        dup2(open(log, O_WRONLY), STDERR_FILENO);
        run_exec(LIST("config"), NULL);
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(run_status(status), 1);
    assert_contains(home_read("log"), "cannot write the output");
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(help_names_everything),
        home_test(wrong_usage_names_the_value_and_its_range),
        home_test(files_are_checked_before_the_terminal),
        home_test(gomoku_has_flags_of_its_own),
        home_test(a_saved_game_is_checked_before_the_terminal),
        home_test(config_prints_a_settings_file),
        home_test(config_reports_problems_and_goes_on),
        home_test(records_prints_the_tables),
        home_test(records_prints_no_guess_wins_apart),
        home_test(records_prints_gomoku_too),
        home_test(output_that_cannot_be_written_is_a_failure),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
