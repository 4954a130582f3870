/* What is said about the daily boards. */
#ifndef UI_MINES_DAILY_WORDS_H
#define UI_MINES_DAILY_WORDS_H

#include "base/buffer.h"
#include "base/message.h"
#include "mines/daily.h"

/* A day as "2026-12-25". */
struct day_text {
    char text[16];
};

struct day_text daily_words_date(int day);

/*
 * The status of a game on a daily board, whose attempt that counts is `result`. `named` says that
 * the level is shown elsewhere.
 */
void daily_words_state(const struct mines_session *session, const struct daily_result *result,
                       bool named, const char *separator, struct buffer *text);

/* A board's date and result, for the calendar. */
struct message daily_words_result(const struct daily_result *result);

/* A result in a few columns, for its day in the calendar; "" if the board is unplayed. */
struct message daily_words_brief(const struct daily_result *result, int width);

/* The line to share for a board that is done. It says nothing of the mines or the numbers. */
struct message daily_words_share(const struct daily_result *result, int streak);

#endif
