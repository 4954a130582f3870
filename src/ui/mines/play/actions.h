/* What the play screen's keys and menu items do, and how they stand in the menus. */
#ifndef UI_MINES_PLAY_ACTIONS_H
#define UI_MINES_PLAY_ACTIONS_H

#include "ui/mines/play/state.h"

void play_act(struct screen *screen, enum action action);
struct menu_state play_describe(const struct screen *screen, enum action action);

#endif
