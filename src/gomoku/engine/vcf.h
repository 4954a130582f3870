/* The search at the leaves, for a victory by continuous fours (VCF). */
#ifndef GOMOKU_ENGINE_VCF_H
#define GOMOKU_ENGINE_VCF_H

#include "gomoku/engine/search.h"

/*
 * The score of such a win for the side to move, with the play in its frame's line; else 0. The
 * position is not settled. A win is always true, but one by scattered fours may be missed.
 */
int vcf_win(struct search *search);

#endif
