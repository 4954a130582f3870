/* How autosave stores and resumes a game of Minesweeper. */
#ifndef UI_MINES_RESUME_H
#define UI_MINES_RESUME_H

#include "ui/autosave.h"

extern const struct autosave_ops mines_resume_ops;

#endif
