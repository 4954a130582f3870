/* How a dialog is laid out and drawn. Only dialog.c, which handles its input, uses this. */
#ifndef TUI_WIDGETS_DIALOG_VIEW_H
#define TUI_WIDGETS_DIALOG_VIEW_H

#include "tui/widgets/dialog.h"

/* Whether a widget is one of the buttons under the body. */
bool dialog_in_button_row(const struct widget *widget);

/* The `layout` and `draw` of a dialog's layer. */
struct rect dialog_view_layout(struct layer *layer, struct rect screen);
void dialog_view_draw(struct layer *layer, const struct canvas *canvas);

#endif
