/*
 * The bottom of every screen. The last row is always the key hints. The status and the notice stand
 * above it, on the rows that the game leaves free, and are shown a page at a time if they need
 * more.
 */
#ifndef UI_FOOTER_H
#define UI_FOOTER_H

#include "ui/screen.h"

/* Writes the status and counts its rows. Call it before the game lays itself out. */
void footer_measure(struct screen *screen);

/* Places the status and the key hints. Call it after the game has laid itself out. */
void footer_place(struct screen *screen);

void footer_draw(const struct screen *screen, const struct canvas *canvas);

/* Turns the status's page when that is due, and returns when next to be called. */
int64_t footer_tick(struct screen *screen);

/* Turns the page at a press on a status that has several. Returns whether it did. */
bool footer_point(struct screen *screen, const struct event *event);

/* Shows the first page again. */
void footer_rewind(struct screen *screen);

#endif
