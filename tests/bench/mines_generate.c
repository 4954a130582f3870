/* Times no-guess boards, against the Mines of Simon Tatham's Puzzles where that is installed. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/util.h"
#include "mines/generate.h"

enum { FIRST_SEED = 1000000, TIMES_AS_FAST = 4, GRADED_MS = 100 };

static const struct trial {
    struct mines_size size;
    int boards, peer_boards;
    double worst_ms; /* allowed; 0 for no limit */
    enum mines_logic logic;
} trials[] = {
    { { 9, 9, 10 }, 2000, 0, 0, LOGIC_ANY },
    { { 16, 16, 40 }, 2000, 0, 0, LOGIC_ANY },
    { { 30, 16, 99 }, 1000, 200, 0, LOGIC_ANY },
    { { 30, 16, 170 }, 1000, 30, 0, LOGIC_ANY },
    { { 30, 30, 240 }, 500, 0, 1000, LOGIC_ANY },
    { { 255, 255, 13000 }, 5, 0, 0, LOGIC_ANY },
    { { 9, 9, 10 }, 500, 0, GRADED_MS, LOGIC_EASY },
    { { 9, 9, 10 }, 500, 0, GRADED_MS, LOGIC_MEDIUM },
    { { 9, 9, 10 }, 500, 0, GRADED_MS, LOGIC_HARD },
    { { 16, 16, 40 }, 500, 0, GRADED_MS, LOGIC_EASY },
    { { 16, 16, 40 }, 500, 0, GRADED_MS, LOGIC_MEDIUM },
    { { 16, 16, 40 }, 500, 0, GRADED_MS, LOGIC_HARD },
    { { 30, 16, 99 }, 500, 0, GRADED_MS, LOGIC_EASY },
    { { 30, 16, 99 }, 500, 0, GRADED_MS, LOGIC_MEDIUM },
    { { 30, 16, 99 }, 500, 0, GRADED_MS, LOGIC_HARD },
};

/* The processor time of this process, or of its children that have ended. */
static double used_ms(int who)
{
    struct rusage usage;

    getrusage(who, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

/* Negative if it cannot be run. */
static double run_peer(struct mines_size size, int boards)
{
    const double start = used_ms(RUSAGE_CHILDREN);
    char count[16], board[48];
    int status = 0;

    snprintf(count, sizeof count, "%d", boards);
    snprintf(board, sizeof board, "%dx%dn%d", size.width, size.height, size.mines);

    const pid_t peer = fork();
    if (peer == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execlp("sgt-mines", "sgt-mines", "--generate", count, board, (char *)NULL);
        execl("/usr/games/sgt-mines", "sgt-mines", "--generate", count, board, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    if (peer < 0 || waitpid(peer, &status, 0) < 0 || status != 0)
        return -1;
    return used_ms(RUSAGE_CHILDREN) - start;
}

/* The peer's time to start, and make one small board, is not held against it. */
static bool compare(const struct trial *trial, double mean)
{
    const double idle = run_peer(mines_level_size(LEVEL_BEGINNER), 1);

    if (idle < 0) {
        puts("  not compared: sgt-mines, of the package sgt-puzzles, is not installed");
        return true;
    }

    const double theirs = (run_peer(trial->size, trial->peer_boards) - idle) / trial->peer_boards;
    printf("  sgt-mines: %.2f ms, so %.1f times as fast (at least %d)\n", theirs, theirs / mean,
           TIMES_AS_FAST);
    return theirs >= TIMES_AS_FAST * mean;
}

static bool measure(const struct trial *trial)
{
    const struct mines_size size = trial->size;
    struct rng rng = rng_seeded(FIRST_SEED);
    double total = 0, worst = 0;
    int failures = 0;

    for (int i = 0; i < trial->boards; i++) {
        const struct generate_request request = { size, rng_below(&rng, mines_size_cells(size)),
                                                  FIRST_SEED + i, 0, trial->logic };
        struct mines_field field = { 0 };
        const clock_t start = clock();

        failures += !generate_no_guess(request, NULL, &field);

        const double taken = (double)(clock() - start) * 1e3 / CLOCKS_PER_SEC;
        total += taken;
        worst = taken > worst ? taken : worst;
        mines_field_free(&field);
    }
    printf("no-guess %dx%d/%d, %s: %.3f ms (mean of %d, worst %.1f, %d not found)\n", size.width,
           size.height, size.mines, mines_logic_names[trial->logic], total / trial->boards,
           trial->boards, worst, failures);
    return (!trial->peer_boards || compare(trial, total / trial->boards)) && failures == 0 &&
           (trial->worst_ms == 0 || worst < trial->worst_ms);
}

int main(void)
{
    bool held = true;

    for (int i = 0; i < COUNT_OF(trials); i++)
        held = measure(&trials[i]) && held;
    return held ? EXIT_SUCCESS : EXIT_FAILURE;
}
