/* What a long history costs at start-up and in the Statistics panel, through a pseudo-terminal. */
#include <stdio.h>
#include <stdlib.h>

#include "base/stopwatch.h"
#include "support/fixture/career.h"
#include "support/pty/player.h"
#include "support/test.h"
#include "tui/input/key.h"

enum { GAMES = 100000, RUNS = 21, BUDGET_MS = 100 };

#define START_UP_SLACK 1.5 /* for the noise between two medians of the same work */

struct times {
    double start[RUNS], panel[RUNS];
};

static double ms_since(int64_t start)
{
    return (double)(now_ns() - start) / 1e6;
}

static int by_size(const void *a, const void *b)
{
    const double x = *(const double *)a, y = *(const double *)b;

    return (x > y) - (x < y);
}

/* On a terminal so large that the panel opens with both its charts. The times come sorted. */
static struct times measure(const char *panel_text)
{
    struct times times;

    for (int i = 0; i < RUNS; i++) {
        int64_t start = now_ns();
        struct pty *pty = pty_start((struct pty_options){ .width = 140, .height = 45 });

        pty_wait_text(pty, "quit");
        times.start[i] = ms_since(start);
        pty_key(pty, K_ALT | 'g');
        pty_wait_text(pty, "Statistics");
        start = now_ns();
        pty_send(pty, "s");
        pty_wait_text(pty, panel_text);
        pty_wait_text(pty, "Reset");
        times.panel[i] = ms_since(start);
        pty_close(pty);
    }
    qsort(times.start, RUNS, sizeof times.start[0], by_size);
    qsort(times.panel, RUNS, sizeof times.panel[0], by_size);
    return times;
}

int main(void)
{
    const struct times empty = measure("Win a game");

    career_store(GAMES);

    const struct times full = measure("over 75000 ranked wins");
    const double before = empty.start[RUNS / 2], after = full.start[RUNS / 2];
    const double panel = full.panel[RUNS / 2];
    const bool slower = after > before * START_UP_SLACK;

    printf("start-up, median: %.1f ms with no history, %.1f ms with %d games%s\n", before, after,
           GAMES, slower ? "  OVER" : "");
    printf("Statistics with %d games: median %.1f ms, slowest %.1f ms, budget %d%s\n", GAMES, panel,
           full.panel[RUNS - 1], BUDGET_MS, panel > BUDGET_MS ? "  OVER" : "");
    pty_teardown(NULL);
    return slower || panel > BUDGET_MS ? EXIT_FAILURE : EXIT_SUCCESS;
}
