/* Minesweeper's sentences. The functions that take a buffer append to it. */
#ifndef UI_MINES_WORDS_H
#define UI_MINES_WORDS_H

#include "base/buffer.h"
#include "mines/coach/hint.h"
#include "mines/coach/verdict.h"
#include "mines/metrics.h"
#include "mines/replay.h"

/* "Beginner" and so on, indexed by level. */
extern const char *const mines_level_titles[LEVEL_CUSTOM + 1];

/* The first stage of a hint that has numbers to look at. `game` is the position it was found in. */
void mines_words_nudge(const struct hint *hint, const struct mines_game *game, struct buffer *text);

/* The second stage of a hint: the conclusion, and the reason for it. */
void mines_words_hint(const struct hint *hint, const struct mines_game *game, struct buffer *text);

/* Nothing for VERDICT_NONE. */
void mines_words_verdict(const struct verdict *verdict, struct mines_size size,
                         struct buffer *text);

/* The chance of a mine in the cell under the cursor. A negative one asks for the legend. */
void mines_words_odds(double odds, struct buffer *text);

/* Such as "3BV 28  3BV/s 9.12  IOE 0.93  Clicks 30+0+0  NF". */
void mines_words_metrics(const struct mines_metrics *metrics, struct buffer *text);

/* Why a game is unranked; empty if it ranks. */
const char *mines_words_unranked(enum mines_unranked reason);

/* The usual status: the board or the win, and why it is unranked. `dealing` is during a search. */
void mines_words_state(const struct mines_session *session, bool dealing, const char *separator,
                       struct buffer *text);

/* How to resume a paused game. `key` is the name of the pause key, or NULL if there is none. */
void mines_words_paused(const char *key, bool mouse, struct buffer *text);

/* How far a replay has got, `ms` into it, and how it ends. */
void mines_words_progress(const struct mines_replay *replay, int64_t ms, struct buffer *text);

#endif
