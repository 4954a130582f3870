/* The bottom of every screen: the status line, which grows as it must, and the key hints. */
#ifndef UI_FOOTER_H
#define UI_FOOTER_H

#include "ui/screen.h"

/* Writes the status and counts its rows. Call it before the game lays itself out. */
void footer_measure(struct screen *screen);

/* Places the status and the key hints. Call it after the game has laid itself out. */
void footer_place(struct screen *screen);

void footer_draw(const struct screen *screen, const struct canvas *canvas);

#endif
