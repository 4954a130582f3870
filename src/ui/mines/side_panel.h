/* Progress, pace and past games, beside the board or in a row under it. */
#ifndef UI_MINES_SIDE_PANEL_H
#define UI_MINES_SIDE_PANEL_H

#include "tui/draw/canvas.h"
#include "ui/mines/board/layout.h"
#include "ui/mines/measures.h"
#include "ui/mines/recent.h"

void side_panel_draw(const struct canvas *canvas, struct rect rect, const struct measures *measures,
                     const struct recent_summary *recent);

/* Whether a panel has room for all of the game's own figures. */
bool side_panel_holds(struct rect rect, const struct measures *measures);

/* The words for the figure that is in row `y` of the screen, or NULL. */
const struct measure_words *side_panel_figure_at(struct rect rect, const struct measures *measures,
                                                 const struct recent_summary *recent, int y);

/* Without a panel, a strip beside the board for ZiNi and the like. It may be empty. */
struct rect side_panel_margin(const struct mines_layout *layout);

void side_panel_draw_margin(const struct canvas *canvas, struct rect margin,
                            const struct measures *measures);

/* The words for the figure in row `y` of the screen, which must cross the margin. */
const struct measure_words *side_panel_margin_figure_at(struct rect margin, int y);

/* The panel's chief figures in one row. */
void side_panel_draw_caption(const struct canvas *canvas, struct rect row,
                             const struct measures *measures);

#endif
