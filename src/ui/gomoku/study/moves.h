/* The list of the moves of the line shown, and the row of variations at the nearest fork. */
#ifndef UI_GOMOKU_STUDY_MOVES_H
#define UI_GOMOKU_STUDY_MOVES_H

#include "ui/gomoku/study/state.h"

void moves_draw(const struct study *study, const struct canvas *canvas);

/* The node whose move is written at (x, y), or TREE_NONE. */
int moves_node_at(const struct study *study, int x, int y);

#endif
