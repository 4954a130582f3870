/* Shows that every handicap of the challenge can be won, by the full engine as black. */
#include <stdio.h>
#include <stdlib.h>

#include "base/util.h"
#include "gomoku/handicap.h"
#include "support/oracle/duel.h"

enum { GAMES = 10, NODES = 20000 };

static bool can_be_won(int size, enum gomoku_scatter scatter, int stones)
{
    struct duel_tally tally = { 0 };

    for (uint64_t seed = 1; seed <= GAMES; seed++) {
        struct engine_limits black = { .strength = GOMOKU_STRENGTHS, .nodes = NODES, .seed = seed };
        struct engine_limits white = { .strength = GOMOKU_HANDICAP_STRENGTH, .seed = seed };
        struct gomoku_board board;

        gomoku_board_init(&board, size, RULE_FREESTYLE);
        gomoku_handicap_place(&board, stones, scatter, seed);
        duel_play(board, STONE_BLACK, STONE_BLACK, black, white, &tally);
    }
    printf(" %d", tally.wins);
    return tally.wins > 0;
}

int main(void)
{
    static const struct {
        int size;
        enum gomoku_scatter scatter;
        const char *name;
    } ladders[] = {
        { 19, SCATTER_STARS, "19x19, star points" },
        { 19, SCATTER_RANDOM, "19x19, at random" },
        { 15, SCATTER_STARS, "15x15, star points" },
        { 15, SCATTER_RANDOM, "15x15, at random" },
    };
    bool passed = true;

    for (int i = 0; i < COUNT_OF(ladders); i++) {
        printf("gomoku handicap, %s: black's wins in %d games at each handicap:", ladders[i].name,
               GAMES);
        for (int stones = 1; stones <= GOMOKU_HANDICAP_MAX; stones++)
            passed &= can_be_won(ladders[i].size, ladders[i].scatter, stones);
        printf("\n");
        fflush(stdout);
    }
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
