/* What the screen of problems says. */
#ifndef UI_GOMOKU_PROBLEMS_WORDS_H
#define UI_GOMOKU_PROBLEMS_WORDS_H

#include "base/buffer.h"
#include "base/message.h"
#include "gomoku/problem.h"

/* The task, or the verdict on the player's last move. */
struct message problem_words_state(const struct problem *problem,
                                   const struct problem_attempt *attempt);

struct message problem_words_answer(const struct gomoku_board *board,
                                    const struct problem_answer *answer);

extern const char *const problem_help_topics[];

void problem_help_write(const void *screen, int topic, struct buffer *text);

#endif
