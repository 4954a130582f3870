/* The menus of every screen: Game, File, Coach, Together, Help, and a link to the other game. */
#ifndef UI_MENUS_H
#define UI_MENUS_H

#include "tui/widgets/menu.h"

extern const struct menu mines_menus[];
extern const struct menu mines_replay_menus[];
extern const struct menu mines_lesson_menus[];
extern const struct menu gomoku_shared_menus[];
extern const struct menu gomoku_study_menus[];
extern const struct menu mines_table_menus[];
extern const struct menu gomoku_table_menus[];
extern const struct menu lobby_menus[];

#endif
