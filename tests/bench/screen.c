/*
 * What the screen costs, measured through a pseudo-terminal on an 80x24 expert board under
 * xterm-256color. Wake-ups and memory come from /proc, where there is one.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/stopwatch.h"
#include "support/pty.h"
#include "support/test.h"
#include "tui/key.h"

enum { QUIET_MS = 30, CLICKS = 101, IDLE_SECONDS = 5, MIDDLE_X = 40, MIDDLE_Y = 13 };

#define EXPERT "--level", "expert", "--seed", "1"

static bool over_budget;

static void report(const char *what, double value, double budget, const char *unit)
{
    if (value < 0) {
        printf("%-40s cannot be measured here\n", what);
        return;
    }
    printf("%-40s %8.4g %-8s budget %5g%s\n", what, value, unit, budget,
           value > budget ? "  OVER" : "");
    over_budget |= value > budget;
}

/* Waits for output after the first `before` bytes and for its end, and returns its length. */
static int bytes_since(struct pty *pty, size_t before)
{
    size_t seen = 0;

    pty_wait_output(pty, before);
    do {
        seen = pty_output(pty)->length;
        pty_pass_time(pty, QUIET_MS);
    } while (pty_output(pty)->length > seen);
    return (int)(seen - before);
}

static int cost_of_key(struct pty *pty, uint32_t key)
{
    const size_t before = pty_output(pty)->length;

    pty_key(pty, key);
    return bytes_since(pty, before);
}

/* The dearest step of a walk that returns to its start. */
static int cost_of_moving(struct pty *pty)
{
    static const uint32_t walk[] = { K_RIGHT, K_RIGHT, K_DOWN, K_DOWN, K_LEFT, K_LEFT, K_UP, K_UP };
    int most = 0;

    for (int i = 0; i < COUNT_OF(walk); i++)
        most = max_int(most, cost_of_key(pty, walk[i]));
    return most;
}

/* A number from the game's /proc/PID/status, or -1. */
static long process_figure(const struct pty *pty, const char *label)
{
    char path[64], line[256];
    long figure = -1;

    snprintf(path, sizeof path, "/proc/%ld/status", (long)pty_pid(pty));
    FILE *file = fopen(path, "r");
    if (!file)
        return -1;
    while (fgets(line, sizeof line, file))
        if (strncmp(line, label, strlen(label)) == 0)
            figure = strtol(line + strlen(label), NULL, 10);
    fclose(file);
    return figure;
}

static int by_size(const void *a, const void *b)
{
    const int64_t x = *(const int64_t *)a, y = *(const int64_t *)b;

    return (x > y) - (x < y);
}

/* The median time, in milliseconds, from sending a right click to having read its output. */
static double click_time(struct pty *pty)
{
    int64_t times[CLICKS];

    for (int i = 0; i < CLICKS; i++) {
        const size_t before = pty_output(pty)->length;
        const int64_t start = now_ns();

        pty_mouse(pty, EVENT_PRESS, MOUSE_RIGHT, MIDDLE_X + 10, MIDDLE_Y);
        pty_wait_output(pty, before);
        times[i] = now_ns() - start;
        pty_mouse(pty, EVENT_RELEASE, MOUSE_RIGHT, MIDDLE_X + 10, MIDDLE_Y);
        pty_pass_time(pty, 10);
    }
    qsort(times, CLICKS, sizeof times[0], by_size);

    const int64_t median = times[CLICKS / 2];
    return (double)median / 1e6;
}

/* Starts half-way between two ticks, so that the count of them is sure. */
static void measure_clock(struct pty *pty)
{
    pty_click(pty, MOUSE_LEFT, MIDDLE_X, MIDDLE_Y);
    pty_pass_time(pty, 500);

    const long sleeps = process_figure(pty, "voluntary_ctxt_switches:");
    int most = 0;
    for (int second = 0; second < IDLE_SECONDS; second++) {
        const size_t before = pty_output(pty)->length;

        pty_pass_time(pty, 1000);
        most = max_int(most, (int)(pty_output(pty)->length - before));
    }

    const long wake_ups = process_figure(pty, "voluntary_ctxt_switches:") - sleeps;
    assert_true(most > 0);
    report("clock running, dearest second", most, 100, "bytes");
    report("clock running, each second", sleeps < 0 ? -1 : (double)wake_ups / IDLE_SECONDS, 1,
           "wake-ups");
}

int main(void)
{
    struct pty *pty = pty_start((struct pty_options){ .args = LIST(EXPERT, "--ascii", "--mono") });

    report("first frame, --ascii --mono", bytes_since(pty, 0), 2000, "bytes");
    report("cursor move, --ascii --mono", cost_of_moving(pty), 20, "bytes");
    pty_close(pty);

    pty = pty_start((struct pty_options){ .args = LIST(EXPERT) });
    report("first frame", bytes_since(pty, 0), 8000, "bytes");
    report("cursor move", cost_of_moving(pty), 100, "bytes");
    report("flag", cost_of_key(pty, 'f'), 200, "bytes");
    cost_of_key(pty, 'n');
    report("click to output, median", click_time(pty), 1, "ms");
    measure_clock(pty);
    report("memory, peak resident", (double)process_figure(pty, "VmHWM:") / 1024, 4, "MB");
    pty_close(pty);
    return over_budget ? EXIT_FAILURE : EXIT_SUCCESS;
}
