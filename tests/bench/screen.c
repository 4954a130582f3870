/*
 * What the screen costs, measured through a pseudo-terminal on an 80x24 expert board under
 * xterm-256color, and on Gomoku's board. Wake-ups and memory come from /proc, where there is one.
 */
#include <stdio.h>
#include <stdlib.h>

#include "base/stopwatch.h"
#include "support/fixture/career.h"
#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/pty/seat.h"
#include "support/test.h"
#include "tui/input/key.h"

enum { QUIET_MS = 30, CLICKS = 101, IDLE_SECONDS = 5, MIDDLE_X = 40, MIDDLE_Y = 13 };
enum { INTERRUPTIONS = 3 };

#define EXPERT "--level", "expert", "--seed", "1"

static bool over_budget;

static void report(const char *what, double value, double budget, const char *unit)
{
    if (value < 0) {
        printf("%-40s cannot be measured here\n", what);
        return;
    }
    printf("%-40s %8.5g %-8s budget %5g%s\n", what, value, unit, budget,
           value > budget ? "  OVER" : "");
    over_budget |= value > budget;
}

static void report_for(const char *look, const char *what, double value, double budget,
                       const char *unit)
{
    char label[80];

    snprintf(label, sizeof label, "%s: %s", look, what);
    report(label, value, budget, unit);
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

/* The costliest step of a walk that returns to its start. */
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

        pty_mouse(pty, EVENT_PRESS, EVENT_BUTTON_RIGHT, MIDDLE_X + 10, MIDDLE_Y);
        pty_wait_output(pty, before);
        times[i] = now_ns() - start;
        pty_mouse(pty, EVENT_RELEASE, EVENT_BUTTON_RIGHT, MIDDLE_X + 10, MIDDLE_Y);
        pty_pass_time(pty, 10);
    }
    qsort(times, CLICKS, sizeof times[0], by_size);

    const int64_t median = times[CLICKS / 2];
    return (double)median / 1e6;
}

/* Starts half-way between two ticks, so that the count of them is sure. */
static void measure_clock(struct pty *pty, const char *look, int budget)
{
    pty_click(pty, EVENT_BUTTON_LEFT, MIDDLE_X, MIDDLE_Y);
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
    report_for(look, "clock running, worst second", most, budget, "bytes");
    report_for(look, "clock running, each second",
               sleeps < 0 ? -1 : (double)wake_ups / IDLE_SECONDS, 1, "wake-ups");
}

static void report_memory(const char *what, const struct pty *pty)
{
    report(what, (double)process_figure(pty, "VmHWM:") / 1024, 4, "MB");
}

/* Saving a move and keeping a finished game each bring in a thread, and more of the code. */
static void measure_memory(void)
{
    home_setup(NULL);

    struct pty *pty = pty_start((struct pty_options){ .args = LIST(EXPERT) });
    bytes_since(pty, 0);
    report_memory("memory, first frame", pty);
    /* Gomoku's tables, of about a megabyte and more, would show here had they been filled. */
    report("memory, first frame, written to", (double)process_figure(pty, "RssAnon:") / 1024, 1,
           "MB");
    cost_of_key(pty, ' ');
    waiting_expect_saved(pty, "mines-1.game", "closed");
    report_memory("memory, a move saved", pty);
    pty_send(pty, "w w w w w w w w w w w w w w w w w w w w w w w w w w w w w w ");
    pty_wait_text(pty, "Game over");
    pty_pass_time(pty, 500);
    assert_true(home_has(CAREER_FILE));
    report_memory("memory, a game ended", pty);
    pty_close(pty);
}

/* Walks from the centre over both colours, the last move and empty points, and along two edges. */
static void measure_gomoku_cursor(const char *cell_size, int rows)
{
    const char *game = seat_write_game("two-player", 2, "j10 k10 k11 l10 l9 k9");
    struct pty *pty =
        pty_start((struct pty_options){ .args = LIST("gomoku", "--set", cell_size, game),
                                        .width = 40 * rows + 40,
                                        .height = 20 * rows + 4 });
    char what[64];
    int most = 0;

    bytes_since(pty, 0);
    for (const char *key = "llljhhhkkljjjkkhhhhhhhhhhjklkkkkkkkkkhll"; *key; key++)
        most = max_int(most, cost_of_key(pty, (uint32_t)*key));
    snprintf(what, sizeof what, "Gomoku cursor move, %s", cell_size);
    report(what, most, 100, "bytes");
    pty_close(pty);
}

/* The slowest of several times from a key to the text `effect`, or to the exit if that is NULL. */
static void measure_interruption(const char *what, uint32_t key, const char *effect)
{
    const char *game = seat_write_game("computer", 6, "j10 i10 k10 k11 l10 k9 j11");
    int64_t most = 0;

    for (int i = 0; i < INTERRUPTIONS; i++) {
        struct pty *pty = seat_start(LIST("--set", "gomoku-think-time=60", game));

        pty_wait_text(pty, "is thinking.");

        const int64_t start = now_ns();
        pty_key(pty, key);
        if (effect)
            pty_wait_text(pty, effect);
        else
            assert_int_equal(pty_wait_exit(pty), 0);

        const int64_t taken = now_ns() - start;
        most = taken > most ? taken : most;
        pty_close(pty);
    }
    report(what, (double)most / 1e6, 50, "ms");
}

static void measure_gomoku(void)
{
    measure_gomoku_cursor("cell-size=small", 1);
    measure_gomoku_cursor("cell-size=medium", 2);
    measure_gomoku_cursor("cell-size=large", 3);
    measure_interruption("Undo while strength 6 thinks", 'u', "Black to move");
    measure_interruption("Restart while strength 6 thinks", 'r', "Black to move");
    measure_interruption("Back while strength 6 thinks", K_BACKSPACE, "Two players");
    measure_interruption("Exit while strength 6 thinks", 'q', NULL);
}

/* `answer` is what the terminal says of itself, and the budgets are in bytes. */
static const struct look {
    const char *name, *answer;
    int first_frame, cursor, flag, second;
} looks[] = {
    { "text", NULL, 5000, 80, 150, 100 },
    { "kitty", PTY_KITTY, 40000, 400, 600, 400 },
    { "sixel", PTY_SIXEL, 60000, 1500, 3000, 1500 },
};

/* With pictures, the first frame counts the text that comes before the terminal's answer too. */
static void measure_look(const struct look *look)
{
    struct pty *pty =
        pty_start((struct pty_options){ .args = LIST(EXPERT), .answer = look->answer });

    bytes_since(pty, 0);
    pty_pass_time(pty, 200);
    report_for(look->name, "first frame", (double)pty_output(pty)->length, look->first_frame,
               "bytes");
    report_for(look->name, "cursor move", cost_of_moving(pty), look->cursor, "bytes");
    report_for(look->name, "flag", cost_of_key(pty, 'f'), look->flag, "bytes");
    cost_of_key(pty, 'n');
    report_for(look->name, "click to output, median", click_time(pty), 1, "ms");
    measure_clock(pty, look->name, look->second);
    pty_close(pty);
}

int main(void)
{
    struct pty *pty = pty_start((struct pty_options){ .args = LIST(EXPERT, "--ascii", "--mono") });

    report("first frame, --ascii --mono", bytes_since(pty, 0), 2000, "bytes");
    report("cursor move, --ascii --mono", cost_of_moving(pty), 20, "bytes");
    pty_close(pty);

    for (int i = 0; i < COUNT_OF(looks); i++)
        measure_look(&looks[i]);
    measure_memory();

    pty = pty_start((struct pty_options){ .args = LIST("--size", "255x255", "--seed", "1") });
    bytes_since(pty, 0);
    cost_of_key(pty, ' ');
    report("click on 255x255 while saving, median", click_time(pty), 1, "ms");
    pty_close(pty);
    measure_gomoku();
    pty_teardown(NULL);
    return over_budget ? EXIT_FAILURE : EXIT_SUCCESS;
}
