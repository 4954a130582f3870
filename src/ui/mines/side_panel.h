/*
 * Progress, pace and past games, beside the board or in a row under it. Until the game is over it
 * shows only what can be counted from the open cells.
 */
#ifndef UI_MINES_SIDE_PANEL_H
#define UI_MINES_SIDE_PANEL_H

#include "tui/draw/canvas.h"
#include "ui/mines/recent.h"

void side_panel_draw(const struct canvas *canvas, struct rect rect,
                     const struct mines_session *session, const struct recent_summary *recent);

/* The panel's chief figures in one row. */
void side_panel_draw_caption(const struct canvas *canvas, struct rect row,
                             const struct mines_session *session);

#endif
