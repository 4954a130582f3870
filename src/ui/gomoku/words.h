/* What Gomoku's screen says above and below the board. */
#ifndef UI_GOMOKU_WORDS_H
#define UI_GOMOKU_WORDS_H

#include "ui/gomoku/play_screen.h"

enum { WORDS_DOT_MS = 300 }; /* the pace of the dots that show thinking */

/* "Black", "White". */
const char *words_colour(enum stone colour);

/* "Two players", and so on. */
const char *words_mode(enum gomoku_mode mode);

/* "Black wins", "White wins" or "Draw". */
const char *words_result(enum gomoku_result result);

/* Whose turn it is, the handicap, or the result. */
void words_write_headline(const struct gomoku_screen *self, struct buffer *text);

void words_write_status(const struct screen *screen, struct buffer *text);

#endif
