/* Chooses a move by iterative deepening, until a limit is reached. */
#ifndef GOMOKU_ENGINE_ROOT_H
#define GOMOKU_ENGINE_ROOT_H

#include "base/rng.h"
#include "gomoku/engine/search.h"

struct root_choice {
    struct search_line line; /* never empty */
    int score;
    int depth;
    bool proven;  /* the score is a win or a loss, checked against every defence */
    bool refuted; /* the best move was found to lose, so this one may be a move of despair */
};

/* Hears the best moves, best first, after each iteration. */
struct root_listener {
    void (*hear)(void *context, const struct root_choice *choices, int count);
    void *context;
};

enum { ROOT_RANKS_MAX = 16 };

/* Call search_begin() first. The side to move must have a legal move. `listener` may be NULL. */
struct root_choice root_choose(struct search *search, struct rng *rng,
                               const struct root_listener *listener);

/* As root_choose(), but finds an exact score for each of the best `ranks` moves (multi-PV). */
struct root_choice root_rank(struct search *search, struct rng *rng, int ranks,
                             const struct root_listener *listener);

/* The choice's score, but short of a win or a loss unless that is proved. */
int root_sure_score(const struct root_choice *choice);

#endif
