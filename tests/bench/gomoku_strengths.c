/*
 * Matches each Gomoku strength against the one below. Every budget is in nodes, the top strength's
 * too, so the scores are the same on every machine.
 */
#include <stdio.h>
#include <stdlib.h>

#include "support/oracle/duel.h"

enum { SIZE = 15, PAIRS = 100, PERCENT_WANTED = 70, TOP_NODES = 20000 };

static bool beats_the_one_below(int strength)
{
    const struct engine_limits lower = { .strength = strength - 1 };
    const struct engine_limits upper = { .strength = strength,
                                         .nodes = strength == GOMOKU_STRENGTHS ? TOP_NODES : 0 };
    struct duel_tally tally = duel_match(SIZE, PAIRS, upper, lower);

    printf("gomoku strength %d against %d: %.1f%% (+%d =%d -%d; limit %d), slowest move %.0f ms, "
           "%.2f million nodes a second\n",
           strength, strength - 1, duel_percent(&tally), tally.wins, tally.draws, tally.losses,
           PERCENT_WANTED, (double)tally.slowest_ns / 1e6,
           1e3 * (double)tally.nodes / (double)tally.thinking_ns);
    fflush(stdout);
    return duel_percent(&tally) >= PERCENT_WANTED;
}

int main(void)
{
    bool passed = true;

    for (int strength = ENGINE_STRENGTH_MIN + 1; strength <= GOMOKU_STRENGTHS; strength++)
        passed &= beats_the_one_below(strength);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
