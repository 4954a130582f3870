/* What it takes to keep a game of Gomoku waiting, and to go on with it. */
#ifndef UI_GOMOKU_RESUME_H
#define UI_GOMOKU_RESUME_H

#include "ui/keeper.h"

extern const struct keeper_ops gomoku_resume_ops;

#endif
