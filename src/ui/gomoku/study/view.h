/* The study board's picture: the board with its marks, the panel's layout, and the status line. */
#ifndef UI_GOMOKU_STUDY_VIEW_H
#define UI_GOMOKU_STUDY_VIEW_H

#include "ui/gomoku/study/state.h"

void study_view_layout(struct screen *screen, struct rect room);
void study_view_draw(const struct screen *screen, const struct canvas *canvas);
void study_view_status(const struct screen *screen, struct buffer *text);

#endif
