/* The choice of a move, by searches that go ever deeper until a limit is reached. */
#ifndef GOMOKU_ENGINE_ROOT_H
#define GOMOKU_ENGINE_ROOT_H

#include "base/rng.h"
#include "gomoku/engine/search.h"

struct choice {
    struct search_line line; /* never empty */
    int score;
    int depth;
    bool proven; /* the score is a win or a loss, and has met every defence */
};

/* The search has been begun, on a board where there is a move to make. */
struct choice root_choose(struct search *search, struct rng *rng);

#endif
