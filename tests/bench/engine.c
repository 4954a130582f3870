/* Times the Minesweeper engine on its largest single move: one click that opens 255x255. */
#include <stdio.h>
#include <stdlib.h>

#include "base/stopwatch.h"
#include "mines/session.h"

enum { RUNS = 21 };

static int compare_times(const void *a, const void *b)
{
    const int64_t *left = a;
    const int64_t *right = b;

    return (*left > *right) - (*left < *right);
}

/* Nanoseconds for the first click, laying included; -1 if it left a safe cell covered. */
static int64_t time_click(uint64_t seed)
{
    const struct mines_size size = { MINES_SIDE_MAX, MINES_SIDE_MAX, MINES_COUNT_MIN };
    const struct mines_move centre = { MOVE_OPEN, mines_size_cells(size) / 2 };
    struct mines_session session = { 0 };

    mines_session_new(&session, size, (struct mines_rules){ 0 }, &seed);

    int64_t start = now_ns();
    enum mines_outcome outcome = mines_session_play(&session, centre, 0);
    int64_t taken = now_ns() - start;

    mines_session_free(&session);
    return outcome == OUTCOME_WON ? taken : -1;
}

int main(void)
{
    int64_t times[RUNS];
    int count = 0;

    for (uint64_t seed = 1; count < RUNS; seed++) {
        times[count] = time_click(seed);
        count += times[count] >= 0;
    }
    qsort(times, RUNS, sizeof(times[0]), compare_times);

    int64_t median = times[RUNS / 2];

    printf("open all of 255x255 with one click: %.2f ms (median of %d, worst %.2f; limit 10)\n",
           (double)median / 1e6, RUNS, (double)times[RUNS - 1] / 1e6);
    return EXIT_SUCCESS;
}
