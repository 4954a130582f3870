/* What it takes to keep a game of Minesweeper waiting, and to go on with it. */
#ifndef UI_MINES_RESUME_H
#define UI_MINES_RESUME_H

#include "ui/autosave.h"

extern const struct autosave_ops mines_resume_ops;

#endif
