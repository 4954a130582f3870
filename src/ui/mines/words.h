/* Minesweeper's sentences. The functions that take a buffer append to it. */
#ifndef UI_MINES_WORDS_H
#define UI_MINES_WORDS_H

#include "base/buffer.h"
#include "base/message.h"
#include "mines/metrics.h"
#include "mines/replay.h"
#include "mines/stats/category.h"

/* "Beginner" and so on, indexed by level, and yet to be translated. */
extern const char *const mines_level_titles[LEVEL_CUSTOM + 1];

/* Such as "9x9, 10 mines". */
struct message mines_words_board(struct mines_size size);

/* The level, and how the rules differ from the classic ones: "Custom, no-guess, mercy". */
struct message mines_words_level(struct mines_category category);

/* As mines_words_level(), but a custom board is named by its size. */
struct message mines_words_title(struct mines_category category);

/* As mines_words_title(), but always in English, for output that scripts read. */
struct message mines_words_category(struct mines_category category);

/* Adds a sentence, with a space before it unless it starts a line or follows a full-width stop. */
void mines_words_add(struct buffer *text, const char *format, ...) PRINTF_LIKE(2, 3);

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
