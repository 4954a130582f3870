/* What a replay says of its game. Each function that takes a buffer appends to it. */
#ifndef UI_MINES_REPLAY_WORDS_H
#define UI_MINES_REPLAY_WORDS_H

#include "base/buffer.h"
#include "base/message.h"
#include "mines/coach/verdict.h"
#include "mines/metrics.h"
#include "mines/review/review.h"

/* The time that the whole board would take at this pace, such as "61.2s"; "-" with no pace yet. */
struct message replay_words_estimate(const struct mines_metrics *metrics);

/* Such as "3BV 28  Solved 14  3BV/s 2.00  IOE 0.93  Est. 14.0s  Clicks 15+0+0  NF". */
void replay_words_figures(const struct mines_metrics *metrics, struct buffer *text);

/* What happened at a moment of the game `whole`. */
void replay_words_moment(const struct moment *moment, const struct mines_session *whole,
                         struct buffer *text);

/* What could have been known at a moment, from the verdict on its cell. */
void replay_words_known(const struct moment *moment, const struct verdict *verdict,
                        struct mines_size size, struct buffer *text);

/* The chance of having survived all the guesses, and the habit that cost most. */
void replay_words_summary(const struct review *review, struct buffer *text);

#endif
