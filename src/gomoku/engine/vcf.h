/* The search at the leaves, for a victory by continuous fours (VCF). */
#ifndef GOMOKU_ENGINE_VCF_H
#define GOMOKU_ENGINE_VCF_H

#include "gomoku/engine/search.h"

/*
 * The score of a win by continuous fours for the side to move, with the moves in its frame's line;
 * else 0. search_settled() must have returned 0. A reported win is always real, but a win by
 * scattered fours may be missed.
 */
int vcf_win(struct search *search);

#endif
