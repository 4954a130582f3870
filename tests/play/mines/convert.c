/* The commands info and convert, and --board with their formats. */
#include <unistd.h>

#include "mines/replay.h"
#include "support/fixture/home.h"
#include "support/pty/run.h"
#include "support/test.h"

#define SAMPLE "tests/samples/game-v1.sweep"
#define BOARD_LINES "width: 5\nheight: 4\nmines: 3\n3bv: 5\n"
#define EFFORT_LINES "zini: 5\nopenings: 1\nislands: 2\n"

static void info_plays_a_replay(void **state)
{
    const struct run run =
        run_with((struct run_options){ .args = LIST("info", SAMPLE), .env = LIST("TZ=UTC") });

    assert_string_equal(
        run.out, BOARD_LINES
        "result: won\ntime: 3.040\nsolved-3bv: 5\n3bv/s: 1.645\nioe: 0.833\n"
        "clicks: 6\nleft: 3\nright: 2\nchord: 1\neffective: 6\nno-flag: no\n"
        "player: Zoë\nprogram: Sweepstone 1.0.0\ndate: 2026-12-25 09:13:20\n" EFFORT_LINES
        "clicks-per-second: 1.974\n");
    assert_int_equal(run.status, 0);
    (void)state;
}

static void a_game_passes_through_every_format(void **state)
{
    const struct run first = run_game("convert", SAMPLE, home_path("a.rawvf"));

    assert_int_equal(first.status, 0);
    assert_string_equal(first.out, "");
    assert_string_equal(run_game("info", home_path("a.rawvf")).out, run_game("info", SAMPLE).out);
    assert_int_equal(run_game("convert", home_path("a.rawvf"), home_path("a.mbf")).status, 0);
    assert_string_equal(run_game("info", home_path("a.mbf")).out, BOARD_LINES EFFORT_LINES);
    assert_int_equal(run_game("convert", home_path("a.mbf"), home_path("a.mine")).status, 0);
    assert_string_equal(home_read("a.mine"), "5x4x3\nHHHHH\nHHHHH\nMHHHM\nHHMHH\n");
    assert_contains(run_game("--board", home_path("a.rawvf")).err, "terminal");
    (void)state;
}

static void a_warning_goes_to_stderr(void **state)
{
    const char *in = home_write("in.txt", "Width: 2\nHeight: 1\nBoard:\n0*\n2.00O lr (8 8)\n");
    const struct run runs[] = { run_game("info", in), run_game("convert", in, home_path("a.evf")) };

    for (int i = 0; i < COUNT_OF(runs); i++) {
        assert_contains(runs[i].err, "in.txt:5: this event cannot be read");
        assert_int_equal(runs[i].status, 0);
    }
    (void)state;
}

static void a_failure_leaves_the_output_alone(void **state)
{
    const char *out = home_write("out.mine", "old");
    const char *in = home_write("in.sweep", "sweepstone-mines = 3\n");
    struct run run = run_game("convert", in, out);

    assert_contains(run.err, "in.sweep:1: version 3 needs a newer Sweepstone");
    assert_int_equal(run.status, 1);
    assert_int_equal(truncate(in, REPLAY_FILE_MAX + 1), 0);
    assert_contains(run_game("convert", in, out).err, "the limit is 64 MiB");
    assert_string_equal(home_read("out.mine"), "old");

    run = run_game("convert", SAMPLE, home_path("out.avf"));
    assert_contains(run.err, "the extension must be");
    assert_int_equal(run.status, 2);
    assert_false(home_has("out.avf"));
    assert_contains(run_game("convert", "tests/samples/game-v1.gomoku", out).err, "Gomoku");
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        home_test(info_plays_a_replay),
        home_test(a_game_passes_through_every_format),
        home_test(a_warning_goes_to_stderr),
        home_test(a_failure_leaves_the_output_alone),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
