#include "ui/mines/learn/lesson_screen.h"

enum {
    PANEL_WIDTH_MIN = 36,
    PANEL_WIDTH_MAX = 48,
    PANEL_ROWS_MIN = 16,
    PANEL_ROWS_USUAL = 20,
    PANEL_ROWS_MAX = 30,
    MARGIN = 2, /* columns at each side of the window */
    GAP = 4,    /* columns between the board and the panel, and as many again if there is room */
    FOOTER_AND_BAR_ROWS = 3,
};

void lesson_screen_reset(struct lesson_screen *self, struct mines_size size, int cell)
{
    mines_controls_reset(&self->controls);
    self->screen.grid.columns = size.width;
    self->screen.grid.rows = size.height;
    minefield_set_cursor(&self->screen.grid, cell);
}

/* The smallest tiles are two columns wide. */
bool lesson_screen_has_panel(const struct lesson_screen *self)
{
    const struct rect whole = self->screen.layer.rect;

    return whole.w >= 2 * self->screen.grid.columns + GAP + PANEL_WIDTH_MIN + 2 * MARGIN &&
           whole.h >= PANEL_ROWS_MIN + FOOTER_AND_BAR_ROWS;
}

/* Fits the board into what the narrowest panel leaves, and then centres the two together. */
static void place_side_by_side(struct lesson_screen *self, struct mines_size size, struct rect room)
{
    struct mines_layout *layout = &self->layout;
    struct rect left = rect_inset(room, MARGIN, 0);

    left.w -= GAP + PANEL_WIDTH_MIN;
    *layout = mines_layout_of(&self->screen, size, left, false);

    const int spare = max_int(0, left.w - layout->inside.w);
    const int width = min_int(PANEL_WIDTH_MAX, PANEL_WIDTH_MIN + spare / 2);
    const int gap = GAP + min_int(GAP, spare / 4);
    const int shift = rect_centred(room, layout->inside.w + gap + width, 0).x - layout->inside.x;
    const int rows = clamp_int(layout->inside.h, min_int(room.h, PANEL_ROWS_USUAL), PANEL_ROWS_MAX);

    layout->inside.x += shift;
    layout->counters.x += shift;
    layout->cells.x += shift;
    layout->room = room;
    self->panel = rect_centred(room, width, rows);
    self->panel.y = room.y + (room.h - rows + 1) / 2;
    self->panel.x = layout->inside.x + layout->inside.w + gap;
}

void lesson_screen_layout(struct lesson_screen *self, struct mines_size size, struct rect room,
                          const char *button_label)
{
    struct screen *screen = &self->screen;

    self->panel = self->button = (struct rect){ 0 };
    self->button_label = button_label;
    if (lesson_screen_has_panel(self)) {
        place_side_by_side(self, size, room);
        screen->status_top = max_int(screen->status_top, self->panel.y + self->panel.h);
    } else {
        room.h -= min_int(SCREEN_STATUS_ROWS_MAX - 1, room.h / 6);
        self->layout = mines_layout_of(screen, size, room, false);
    }
    mines_layout_apply(&self->layout, screen);
    if (button_label && !rect_empty(self->panel)) {
        self->button = learn_button_rect(rect_row(self->panel, self->panel.h - 1), button_label);
        screen_add_hotspot(screen, self->button, ACTION_OPEN);
    }
}

struct learn_page lesson_screen_draw(const struct lesson_screen *self,
                                     struct minefield_scene *scene, const struct canvas *canvas)
{
    struct learn_page page = { canvas, self->panel };

    mines_controls_annotate(&self->controls, &self->screen, scene);
    minefield_draw(&self->layout, &self->screen.grid, scene, canvas);
    if (!rect_empty(self->button))
        learn_draw_button(canvas, self->button, screen_holding(&self->screen, ACTION_OPEN),
                          self->button_label);
    page.rest.h -= 2;
    return page;
}

void lesson_screen_let_go(struct screen *screen)
{
    mines_gesture_cancel(&((struct lesson_screen *)screen)->controls.gesture);
}
