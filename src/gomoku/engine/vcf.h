/* Searches for a victory by continuous fours (VCF): a quick one, and a complete one. */
#ifndef GOMOKU_ENGINE_VCF_H
#define GOMOKU_ENGINE_VCF_H

#include "gomoku/engine/search.h"

/*
 * The score of a win by continuous fours for the side to move, with the moves in its frame's line;
 * else 0. search_settled() must have returned 0. A reported win is always real, but a win by
 * scattered fours may be missed.
 */
int vcf_win(struct search *search);

/* What vcf_solve() gives when its nodes or the search's limits ran out first. */
enum { VCF_UNKNOWN = -1 };

/*
 * As vcf_win(), for any position, and 0 only if no fours win. A later call in the same search goes
 * on from what an earlier one ruled out.
 */
int vcf_solve(struct search *search, int64_t nodes);

#endif
