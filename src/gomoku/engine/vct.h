/*
 * Searches for a victory by continuous threats (VCT): any such win, as soon as it can, where
 * proof.h takes its time to find the shortest.
 */
#ifndef GOMOKU_ENGINE_VCT_H
#define GOMOKU_ENGINE_VCT_H

#include "gomoku/engine/search.h"

/*
 * The score of a win by threats for the side to move, with the moves in its frame's line; 0 if
 * `nodes` more found none. The win holds against every defence. A later call goes on from what an
 * earlier one left in the table.
 */
int vct_solve(struct search *search, int64_t nodes);

#endif
