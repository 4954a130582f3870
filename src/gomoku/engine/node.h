/* Principal-variation search, below the root. */
#ifndef GOMOKU_ENGINE_NODE_H
#define GOMOKU_ENGINE_NODE_H

#include "gomoku/engine/search.h"

/* A score at or under alpha, or at or over beta, is only a bound. */
struct node_window {
    int alpha, beta;
};

/*
 * Plays a move, scores it for the side that made it, and takes it back. `depth` is what is left
 * after the move. Unless it is the `first` of its position, the move is searched at a depth reduced
 * by `reduction` before the full depth. The principal variation is left in the next frame's line.
 */
int node_try(struct search *search, int cell, int depth, int reduction, struct node_window window,
             bool first);

/*
 * The late move reduction for a move that follows `tried` others and is rated `gap` below the best.
 */
int node_reduction(int depth, int tried, int gap);

#endif
