/* The Flag mode button and the key hints of Minesweeper's screens. */
#ifndef UI_MINES_MENUS_H
#define UI_MINES_MENUS_H

#include "ui/menus.h"
#include "ui/screen.h"

extern const struct control mines_hints_playing[];
extern const struct control mines_hints_finished[];
extern const struct control mines_hints_lost[];
extern const struct control mines_hints_replay[];

/* The Flag mode button's place at the right of the menu bar; empty if there is no room. */
struct rect mines_flag_button(const struct screen *screen);

void mines_flag_button_draw(const struct screen *screen, bool on, const struct canvas *canvas);

#endif
