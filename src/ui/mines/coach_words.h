/* What Minesweeper's coach says. Each function appends to a buffer. */
#ifndef UI_MINES_COACH_WORDS_H
#define UI_MINES_COACH_WORDS_H

#include "base/buffer.h"
#include "mines/coach/hint.h"
#include "mines/coach/verdict.h"

/* The first stage of a hint that has numbers to look at. `game` is the position it was found in. */
void mines_words_nudge(const struct hint *hint, const struct mines_game *game, struct buffer *text);

/* The second stage of a hint: the conclusion, and the reason for it. */
void mines_words_hint(const struct hint *hint, const struct mines_game *game, struct buffer *text);

/* Nothing for VERDICT_NONE. */
void mines_words_verdict(const struct verdict *verdict, struct mines_size size,
                         struct buffer *text);

/*
 * The chance of a mine under the cursor, or the legend if that is negative; then the chance in each
 * cell that touches no number, unless that is negative.
 */
void mines_words_odds(double here, double interior, struct buffer *text);

#endif
