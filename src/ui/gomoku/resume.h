/* What it takes to keep a game of Gomoku waiting, and to go on with it. */
#ifndef UI_GOMOKU_RESUME_H
#define UI_GOMOKU_RESUME_H

#include "ui/autosave.h"

extern const struct autosave_ops gomoku_resume_ops;

#endif
