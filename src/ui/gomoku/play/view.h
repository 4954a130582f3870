/* How Gomoku's play screen looks. These are its `screen_ops`. */
#ifndef UI_GOMOKU_PLAY_VIEW_H
#define UI_GOMOKU_PLAY_VIEW_H

#include "ui/screen.h"

void play_view_layout(struct screen *screen, struct rect room);
void play_view_draw(const struct screen *screen, const struct canvas *canvas);
void play_view_write_status(const struct screen *screen, struct buffer *text);
const struct control *play_view_hints(const struct screen *screen);

#endif
