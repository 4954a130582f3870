/*
 * The solver's win rate and speed on one core, in the classic game.
 * Usage: solver_wins [GAMES [FIRST-SEED [LEVEL]]]
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/stopwatch.h"
#include "base/text.h"
#include "mines/solver/guess.h"

static void measure(enum mines_level level, uint64_t games, uint64_t first_seed)
{
    struct solver *solver = solver_new();
    int64_t start = now_ns();
    double wins = 0;

    for (uint64_t i = 0; i < games; i++) {
        const struct mines_rules rules = { .first_click = FIRST_CLICK_SAFE };
        struct mines_game game = mines_game_new(mines_level_size(level), rules, first_seed + i);

        mines_play(&game, (struct mines_move){ MOVE_OPEN,
                                               guess_first_click(game.size, rules.first_click) });
        wins += guess_play_out(solver, &game);
        mines_game_free(&game);
    }

    double seconds = (double)(now_ns() - start) / 1e9;
    double rate = wins / (double)games;

    printf("classic %s: won %.2f%% +- %.2f (95%%) of %.0f games, %.0f games a second\n",
           mines_level_names[level], 100 * rate, 196 * sqrt(rate * (1 - rate) / (double)games),
           (double)games, (double)games / seconds);
    fflush(stdout);
    solver_free(solver);
}

int main(int argc, char **argv)
{
    uint64_t games = 100000;
    uint64_t first_seed = 1;
    int only = argc > 3 ? text_find_name(mines_level_names, argv[3]) : LEVEL_CUSTOM;

    if ((argc > 1 && (!text_to_uint64(argv[1], &games) || games == 0)) ||
        (argc > 2 && !text_to_uint64(argv[2], &first_seed)) || only < 0) {
        fprintf(stderr, "usage: %s [GAMES [FIRST-SEED [LEVEL]]]\n", argv[0]);
        return 2;
    }
    for (int level = 0; level < LEVEL_CUSTOM; level++) {
        if (only == LEVEL_CUSTOM || only == level)
            measure((enum mines_level)level, games, first_seed);
    }
    return EXIT_SUCCESS;
}
