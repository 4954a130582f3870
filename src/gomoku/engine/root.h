/* Chooses a move by iterative deepening, until a limit is reached. */
#ifndef GOMOKU_ENGINE_ROOT_H
#define GOMOKU_ENGINE_ROOT_H

#include "base/rng.h"
#include "gomoku/engine/search.h"

struct root_choice {
    struct search_line line; /* never empty */
    int score;
    int depth;
    bool proven; /* the score is a win or a loss, checked against every defence */
};

/* Call search_begin() first. The side to move must have a legal move. */
struct root_choice root_choose(struct search *search, struct rng *rng);

#endif
