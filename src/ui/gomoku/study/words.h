/* The study board's wording. A move is one stone of either colour, numbered from 1. */
#ifndef UI_GOMOKU_STUDY_WORDS_H
#define UI_GOMOKU_STUDY_WORDS_H

#include "gomoku/coach/coach.h"
#include "gomoku/study/tree.h"

/* A player's name, or else the colour. */
const char *study_words_player(const struct gomoku_record *record, enum stone colour);

/* The rule, and whether it was assumed. */
const char *study_words_rule(const struct gomoku_record *record);

/* How a game ended, as a sentence; "" if it has not, or if a five ended it. */
const char *study_words_ending(struct tree_outcome outcome);

/* The verdict on move `number`: whose it was, and what was better. */
struct message study_words_verdict(const struct gomoku_board *board, struct coach_comment comment,
                                   int number);

/* The sign that follows a move in a list: "?", "??", or "". */
const char *study_words_mark(enum coach_remark remark);

/* A chance from 0 to 1 in percent. Only a certainty is 0 or 100. */
int study_percent(double chance);

#endif
