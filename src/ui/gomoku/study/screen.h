/* The study board as a screen: its mouse, its background work and its place in the autosave. */
#ifndef UI_GOMOKU_STUDY_SCREEN_H
#define UI_GOMOKU_STUDY_SCREEN_H

#include "ui/gomoku/study/state.h"

/* The application's study board. The first call makes it, with any unsaved study that waits. */
struct study *study_of(struct app *app);

#endif
