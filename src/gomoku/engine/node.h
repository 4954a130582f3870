/* Principal-variation search, below the root. */
#ifndef GOMOKU_ENGINE_NODE_H
#define GOMOKU_ENGINE_NODE_H

#include "gomoku/engine/search.h"

/* A score at or under alpha, or at or over beta, is only a bound. */
struct window {
    int alpha, beta;
};

/*
 * Plays a move, scores it for the side that made it, and takes it back. `depth` is what is left
 * after the move; all but the first move of a position are tried less deep by `reduction` first.
 * The play that follows is left in the next frame's line.
 */
int node_try(struct search *search, int cell, int depth, int reduction, struct window window,
             bool first);

/* How much less deep to try a move that comes after `tried` others, and trails by `gap`. */
int node_reduction(int depth, int tried, int gap);

#endif
