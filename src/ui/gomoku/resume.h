/* Saves an unfinished game of Gomoku for the autosave, and resumes it. */
#ifndef UI_GOMOKU_RESUME_H
#define UI_GOMOKU_RESUME_H

#include "ui/autosave.h"

extern const struct autosave_ops gomoku_resume_ops;

#endif
