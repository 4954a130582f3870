/* The commands analyze, generate and autoplay. */
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/fixture/home.h"
#include "support/pty/pty.h"
#include "support/pty/run.h"
#include "support/test.h"

enum { PATIENCE_MS = 20000 };

static struct run analyze(const char *input)
{
    return run_with((struct run_options){ .args = LIST("analyze", "-"), .input = input });
}

static void assert_refused(struct run run, int status, const char *message)
{
    assert_contains(run.err, message);
    assert_int_equal(run.status, status);
}

static void analyze_reads_a_file_however_it_was_saved(void **state)
{
    static const char odds[] = "1 1 0.500000000\n1 2 0.500000000\n";
    static const char wide[] = "\xff\xfe"
                               "1\0x\0"
                               "1\0x\0"
                               "1\0\n\0H\0";

    assert_string_equal(analyze("2x2x1\nFM\n11\n").out, odds);
    assert_string_equal(analyze("\xef\xbb\xbf"
                                "2X2X1\r\n\r\nhh\r11")
                            .out,
                        odds);
    assert_string_equal(run_game("analyze", home_write_bytes("wide", wide, sizeof wide - 1)).out,
                        "1 1 1.000000000\n");
    (void)state;
}

static void analyze_names_the_line_at_fault(void **state)
{
    assert_refused(analyze("2x2x1\r\nHH\r\n1\r\n"), 1, "-:3: row 2 is 1 wide");
    assert_refused(analyze("2x2x1\nHZ\n"), 1, "-:2: column 2");
    assert_refused(analyze("2x2x1\nHH\n"), 1, "-:2: the board ends");
    assert_refused(analyze("2x2x1\nHH\n\n13\n"), 1, "-:4: impossible position");
    assert_refused(analyze("\n2x2x2\nHH\n11\n"), 1, "-:2: impossible position");
    assert_refused(analyze(""), 1, "empty");
    assert_refused(run_game("analyze", "/dev/zero"), 1, "NUL");
    assert_refused(run_game("analyze", home_path("absent")), 1, "absent: No such file");
    assert_refused(run_game("analyze"), 2, "needs FILE");
    (void)state;
}

static void converse(int to, int from, const char *position, const char *answer)
{
    struct pollfd wanted = { .fd = from, .events = POLLIN };
    char line[64] = "";

    assert_int_equal(write(to, position, strlen(position)), strlen(position));
    assert_int_equal(poll(&wanted, 1, PATIENCE_MS), 1);
    assert_true(read(from, line, sizeof line - 1) > 0);
    assert_contains(line, answer);
}

static void each_position_is_answered_before_the_next_is_sent(void **state)
{
    int in[2], out[2], status = 0;

    assert_int_equal(pipe(in) | pipe(out), 0);

    const pid_t game = fork();
    if (game == 0) {
        dup2(in[0], STDIN_FILENO);
        dup2(out[1], STDOUT_FILENO);
        close(in[1]);
        run_exec(LIST("analyze", "--best", "-"), NULL);
    }
    converse(in[1], out[0], "3x2x1\nHHH\n111\n", "safe 1,1 1,3\n");
    converse(in[1], out[0], "\r\n2x2x1\r\nHH\r\n11\r", " 0.500000000\n");
    converse(in[1], out[0], "\n2x1x1\n1H\n", "safe\n");
    for (int i = 0; i < 2; i++) {
        close(in[i]);
        close(out[i]);
    }
    assert_int_equal(waitpid(game, &status, 0), game);
    assert_int_equal(run_status(status), 0);
    (void)state;
}

static void generated_boards_can_be_read_back(void **state)
{
    const struct run three = run_game("generate", "--no-guess", "--seed=5", "--count=3");
    const char *file = home_write("boards.mine", three.out);

    assert_int_equal(strlen(three.out), 3 * (strlen("9x9x10\n") + 9 * 10));
    assert_contains(three.out, run_game("generate", "--set=no-guess=true", "--seed=5").out);
    assert_null(strstr(three.out, run_game("generate", "--no-guess", "--seed=6").out));
    assert_null(strstr(run_game("analyze", "--best", file).out, "guess"));
    assert_refused(run_game("--board", file), 1, "terminal");
    assert_contains(run_game("generate", "--daily", "--level=expert").out, "30x16x99\n");
    assert_refused(run_game("generate", "--count=0"), 2, "--count must be a number from 1");
    assert_refused(run_game("generate", "--daily", "--seed=1"), 2, "cannot be used with --daily");
    assert_refused(run_game("--daily", "--level=custom"), 2, "--level custom");
    (void)state;
}

static void autoplay_wins_the_same_on_any_number_of_threads(void **state)
{
    const struct run one = run_game("autoplay", "--seed=1", "--games=100");
    const struct run three = run_game("autoplay", "--seed=1", "--games=100", "--threads=3");

    assert_string_equal(one.err, "");
    assert_contains(one.out, "\ngames-per-second: ");
    assert_memory_equal(one.out, three.out, strstr(one.out, "games-per") - one.out);
    assert_contains(run_game("autoplay", "--no-guess", "--games=20").out,
                    "games: 20\nwins: 20\nwin-rate: 100.00% (95% interval 83.89% to 100.00%)\n");
    (void)state;
}

static void logic_implies_no_guess_and_mercy_wins_every_game(void **state)
{
    const char *any = run_game("generate", "--no-guess", "--seed=5", "--count=9").out;
    const char *hard = run_game("generate", "--logic=hard", "--seed=5", "--count=9").out;

    assert_string_equal(run_game("generate", "--logic=ANY", "--seed=5", "--count=9").out, any);
    assert_string_not_equal(hard, any);
    assert_contains(
        hard, run_game("generate", "--no-guess", "--set=no-guess-logic=hard", "--seed=5").out);
    assert_refused(run_game("generate", "--logic=tough"), 2, "--logic must be any, easy");
    assert_refused(run_game("--logic=easy", "--daily"), 2, "cannot be used with --daily");
    assert_contains(run_game("autoplay", "--logic=hard", "--games=20").out, "wins: 20\n");
    assert_contains(run_game("autoplay", "--mercy", "--level=expert", "--seed=1", "--games=10").out,
                    "wins: 10\n");
    (void)state;
}

static void autoplay_shows_a_terminal_its_progress(void **state)
{
    struct pty *pty =
        pty_start((struct pty_options){ .args = LIST("autoplay", "--games=99999999") });

    pty_wait_text(pty, "[....................]   0%");
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(analyze_reads_a_file_however_it_was_saved),
        home_test(analyze_names_the_line_at_fault),
        home_test(each_position_is_answered_before_the_next_is_sent),
        home_test(generated_boards_can_be_read_back),
        home_test(autoplay_wins_the_same_on_any_number_of_threads),
        home_test(logic_implies_no_guess_and_mercy_wins_every_game),
        pty_test(autoplay_shows_a_terminal_its_progress),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
