/*
 * From starting a program to its first frame, for the game and for freesweep in turns, on an 80x24
 * terminal under xterm-256color. A frame is the output that comes before the first silence.
 * freesweep is told its board, or it would begin by asking for one.
 */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/stopwatch.h"
#include "base/util.h"
#include "support/fixture/home.h"
#include "support/pty/child.h"
#include "support/test.h"

enum { STARTS = 51, PATIENCE_MS = 5000, QUIET_MS = 40, FRAME_LEAST = 200 };

#define BUDGET 1.5

struct contender {
    const char *what;
    const char *program; /* NULL for the game */
    const char *const *args;
    int64_t times[STARTS];
};

static int64_t time_start(const struct contender *contender, const char *game)
{
    const struct pty_options options = { .args = contender->args, .width = 80, .height = 24 };
    struct child job;
    char bytes[BUFSIZ];
    ssize_t total = 0;

    setenv("SWEEPSTONE", contender->program ? contender->program : game, 1);

    const int64_t start = now_ns();
    int64_t end = start;
    child_start(&job, &options);

    struct pollfd line = { .fd = job.master, .events = POLLIN };
    while (poll(&line, 1, total < FRAME_LEAST ? PATIENCE_MS : QUIET_MS) > 0) {
        const ssize_t got = read(job.master, bytes, sizeof bytes);

        assert_true(got > 0);
        total += got;
        end = now_ns();
    }
    child_close(&job);
    assert_true(total >= FRAME_LEAST);
    return end - start;
}

static int by_size(const void *a, const void *b)
{
    const int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;

    return (x > y) - (x < y);
}

static double median_ms(struct contender *contender)
{
    qsort(contender->times, STARTS, sizeof contender->times[0], by_size);

    const int64_t median = contender->times[STARTS / 2];
    return (double)median / 1e6;
}

int main(void)
{
    const char *named = getenv("SWEEPSTONE");
    char *game = strdup(named ? named : "build/sweepstone");
    const bool debian = access("/usr/games/freesweep", X_OK) == 0;
    struct contender all[] = {
        { .what = "freesweep",
          .program = debian ? "/usr/games/freesweep" : "/usr/bin/freesweep",
          .args = LIST("-f", "-w", "9", "-h", "9") },
        { .what = "sweepstone" },
        { .what = "sweepstone --level expert", .args = LIST("--level", "expert") },
        { .what = "sweepstone --config FILE", .args = LIST("--config", "conf/sweepstone.conf") },
        { .what = "sweepstone gomoku", .args = LIST("gomoku") },
    };
    bool over = false;

    home_setup(NULL);
    for (int round = 0; round < STARTS; round++)
        for (int i = 0; i < COUNT_OF(all); i++)
            all[i].times[round] = time_start(&all[i], game);

    const double theirs = median_ms(&all[0]);
    printf("start-up, %-30s %8.2f ms\n", all[0].what, theirs);
    for (int i = 1; i < COUNT_OF(all); i++) {
        const double ours = median_ms(&all[i]);

        printf("start-up, %-30s %8.2f ms, %.2f times; budget %g%s\n", all[i].what, ours,
               ours / theirs, BUDGET, ours > theirs * BUDGET ? "  OVER" : "");
        over |= ours > theirs * BUDGET;
    }
    free(game);
    return over ? EXIT_FAILURE : EXIT_SUCCESS;
}
