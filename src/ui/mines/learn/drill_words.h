/* What the teacher says about a drill. */
#ifndef UI_MINES_LEARN_DRILL_WORDS_H
#define UI_MINES_LEARN_DRILL_WORDS_H

#include "base/message.h"
#include "mines/lessons/drill.h"

/* The task, or once it is answered the verdict. `ms` is the time that the answer took. */
struct message drill_words_headline(const struct drill *drill, bool hinted, int64_t ms);

/* What the board shows after an answer; empty before one. */
struct message drill_words_detail(const struct drill *drill);

/* What the board shows with the odds on. */
struct message drill_words_odds(const struct drill *drill);

#endif
