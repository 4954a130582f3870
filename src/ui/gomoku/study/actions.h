/* What the study board's keys, menu items and buttons do, and when they can be used. */
#ifndef UI_GOMOKU_STUDY_ACTIONS_H
#define UI_GOMOKU_STUDY_ACTIONS_H

#include "ui/screen.h"

void study_act(struct screen *screen, enum action action);
struct menu_state study_describe(const struct screen *screen, enum action action);

#endif
