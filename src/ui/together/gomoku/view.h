/*
 * What Gomoku's table screen shows. No panel opens unasked, since that would take the keys from the
 * chat: an offer and the result appear around the board instead.
 */
#ifndef UI_TOGETHER_GOMOKU_VIEW_H
#define UI_TOGETHER_GOMOKU_VIEW_H

#include "ui/together/table_screen.h"

/* The members of struct table_screen_ops that have these names. */
struct rect gomoku_view_needs(const struct table_screen *frame);
void gomoku_view_layout(struct screen *screen, struct rect room);
void gomoku_view_draw(const struct screen *screen, const struct canvas *canvas);
void gomoku_view_write_status(const struct screen *screen, struct buffer *text);
const struct control *gomoku_view_hints(const struct screen *screen);

#endif
