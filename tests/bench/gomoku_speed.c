/* The Gomoku engine's speed on one thread, over the first moves of games from balanced openings. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "tools/opening.h"

enum { GAMES = 4, MOVES = 6, NODES = 200000, LONG_THINK_NODES = 4000000, MEGABYTES_MAX = 100 };

static const double speed_wanted = 1.5; /* million nodes a second */

/* By processor time, so that the figure holds on a busy machine. */
static double measure(int size, enum gomoku_rule rule)
{
    const struct opening_terms terms = { .size = size, .rule = rule, .lead = 100, .nodes = 2000 };
    const struct engine_limits limits = { .strength = GOMOKU_STRENGTHS, .nodes = NODES };
    struct engine *engine = engine_new();
    struct rng rng = rng_seeded(1);
    double nodes = 0, seconds = 0, depths = 0;

    for (int i = 0; i < GAMES; i++) {
        struct gomoku_game game = opening_draw(&terms, engine, &rng).game;
        clock_t start = clock();
        struct engine_result result;

        for (int move = 0; move < MOVES; move++) {
            engine_think(engine, &game.board, game.turn, &limits, &result);
            gomoku_play(&game, result.move);
            nodes += (double)result.nodes;
            depths += result.depth;
        }
        seconds += (double)(clock() - start) / CLOCKS_PER_SEC;
    }
    engine_free(engine);
    printf("gomoku speed, %dx%d %s: %.2f million nodes a second, depth %.1f in %d\n", size, size,
           gomoku_rule_names[rule], nodes / seconds / 1e6, depths / (GAMES * MOVES), NODES);
    fflush(stdout);
    return nodes / seconds / 1e6;
}

/* A search that is long enough to take the largest table, and to touch all of it. */
static double measure_memory(void)
{
    const struct engine_limits limits = { .strength = GOMOKU_STRENGTHS, .nodes = LONG_THINK_NODES };
    struct engine *engine = engine_new();
    struct engine_result result;
    struct gomoku_board board;
    struct rusage usage;

    gomoku_board_init(&board, GOMOKU_SIZE_MAX, RULE_FREESTYLE);
    gomoku_board_set(&board, (struct gomoku_point){ 2, 2 }, STONE_BLACK);
    engine_think(engine, &board, STONE_WHITE, &limits, &result);
    engine_free(engine);
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    usage.ru_maxrss /= 1024;
#endif
    printf("gomoku memory: %.0f MB at most (limit %d)\n", (double)usage.ru_maxrss / 1024,
           MEGABYTES_MAX);
    return (double)usage.ru_maxrss / 1024;
}

int main(void)
{
    bool passed = measure(20, RULE_FREESTYLE) >= speed_wanted;

    passed &= measure(15, RULE_FREESTYLE) >= speed_wanted;
    printf("gomoku speed: the limit at freestyle is %.1f\n", speed_wanted);
    measure(15, RULE_EXACT);
    measure(15, RULE_RENJU);
    return measure_memory() < MEGABYTES_MAX && passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
