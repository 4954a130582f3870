/* The study board's own dialogs. */
#ifndef UI_GOMOKU_STUDY_DIALOGS_H
#define UI_GOMOKU_STUDY_DIALOGS_H

#include "ui/gomoku/study/state.h"

/* Lists the open games, to show one or to discard its changes. */
void study_games_open(struct study *study);

/* Edits the comment on the position shown. */
void study_comment_open(struct study *study);

#endif
