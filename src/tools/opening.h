/* Gomoku openings for matches and self-play: a few stones anywhere, or a level game in progress. */
#ifndef TOOLS_OPENING_H
#define TOOLS_OPENING_H

#include "base/rng.h"
#include "gomoku/engine/engine.h"
#include "gomoku/rules.h"

enum { OPENING_STONES_MAX = 100 };

struct opening {
    struct gomoku_game game; /* after the moves */
    int count;
    struct gomoku_point moves[OPENING_STONES_MAX]; /* black first, in turn */
};

/* What is asked of an opening. Black wins most scatterings, which only splits a pair of games. */
struct opening_terms {
    int size;
    enum gomoku_rule rule;
    int stones;    /* 0 for a scattering; else a game is played on to this many */
    int lead;      /* the largest score that either side may have */
    int64_t nodes; /* of the search that decides it */
};

/* Draws openings until `judge` finds one level enough. */
struct opening opening_draw(const struct opening_terms *terms, struct engine *judge,
                            struct rng *rng);

/* A point near the best move, if that happens to be legal, and else the best move. */
struct gomoku_point opening_slip(const struct gomoku_game *game, struct gomoku_point best,
                                 struct rng *rng);

#endif
