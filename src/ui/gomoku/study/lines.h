/* Lines of play in the panel, in the stones' colours: the engine's best, or the coach's better. */
#ifndef UI_GOMOKU_STUDY_LINES_H
#define UI_GOMOKU_STUDY_LINES_H

#include "ui/gomoku/study/state.h"

enum { LINES_LEAST = 3, LINES_MOST = GOBAN_CANDIDATES_MAX };

/* The rows for the heading and that many of the engine's lines, at their usual length. */
int lines_usual_rows(int count, int width);

/* How many lines to list in that many rows: from LINES_LEAST to LINES_MOST. */
int lines_fitting(int rows, int width);

/* The rows for the heading and the best LINES_LEAST lines, whole, as they are now. */
int lines_whole_rows(const struct study *study, int width);

/* Puts the engine's best moves in `notes`, as many as the panel lists. */
void lines_note_candidates(const struct study *study, struct goban_notes *notes);

/* The engine's best line as plain text, for a window that has no panel. */
void lines_write_best(const struct study *study, struct buffer *text);

void lines_draw(const struct study *study, const struct canvas *canvas);

/* A click on a move of a line plays the line that far. Returns whether (x, y) is on one. */
bool lines_click(struct study *study, int x, int y);

#endif
