/* What keys, clicks and menu items do on Gomoku's play screen. These are its `screen_ops`. */
#ifndef UI_GOMOKU_PLAY_ACTIONS_H
#define UI_GOMOKU_PLAY_ACTIONS_H

#include "ui/gomoku/play/state.h"

void gomoku_actions_act(struct screen *screen, enum action action);
struct menu_state gomoku_actions_describe(const struct screen *screen, enum action action);
bool gomoku_actions_intercept(struct screen *screen, const struct event *event);
void gomoku_actions_point(struct screen *screen, const struct event *event);

/* For the chooser: makes the local player's choice in Swap2. */
void gomoku_actions_choose(struct screen *screen, enum gomoku_choice choice);

/* Asks for a hint, or puts the cursor on the one that has come. */
void gomoku_actions_hint(struct gomoku_screen *self);

#endif
