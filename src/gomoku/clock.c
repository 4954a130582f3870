#include "gomoku/clock.h"

void gomoku_clocks_charge(struct gomoku_clocks *clocks, enum stone colour, int64_t time)
{
    int64_t *left = &clocks->left[colour - STONE_BLACK];
    const int64_t used = time - clocks->charged_at;

    if (used <= 0)
        return;
    *left = used < *left ? *left - used : 0;
    clocks->charged_at = time;
}

void gomoku_clocks_pay(struct gomoku_clocks *clocks, enum stone colour, int action, int increment)
{
    if (action <= clocks->paid)
        return;
    clocks->paid = action;
    clocks->left[colour - STONE_BLACK] += increment;
}

void gomoku_clocks_swap(struct gomoku_clocks *clocks)
{
    const int64_t black = clocks->left[0];

    clocks->left[0] = clocks->left[1];
    clocks->left[1] = black;
}
