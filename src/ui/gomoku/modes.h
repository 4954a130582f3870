/* The menu of four modes on which Gomoku opens. */
#ifndef UI_GOMOKU_MODES_H
#define UI_GOMOKU_MODES_H

#include "ui/gomoku/screen.h"

void modes_layout(struct gomoku_screen *self, struct rect room);
void modes_draw(const struct gomoku_screen *self, const struct canvas *canvas);

/* Left and right: the computer's strength, or the rung of a challenge that is complete. */
void modes_adjust(struct gomoku_screen *self, enum gomoku_mode mode, int by);

/* A click at a screen position within the entry of `mode`. */
void modes_click(struct gomoku_screen *self, enum gomoku_mode mode, int x, int y);

#endif
