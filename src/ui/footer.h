/* The bottom of every screen: the status line, which grows as it must, and the key hints. */
#ifndef UI_FOOTER_H
#define UI_FOOTER_H

#include "ui/screen.h"

/* Before the game lays itself out, and after. */
void footer_measure(struct screen *screen);
void footer_place(struct screen *screen);

void footer_draw(const struct screen *screen, const struct canvas *canvas);

#endif
