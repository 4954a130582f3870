#include "ui/cursor.h"

#include "tui/input/key.h"

enum { FAR = 1000 }; /* past the edge of any board */

static const struct step {
    enum action action;
    int dx, dy;
    uint32_t panel_key;
} steps[] = {
    { ACTION_UP, 0, -1, K_UP },
    { ACTION_DOWN, 0, 1, K_DOWN },
    { ACTION_LEFT, -1, 0, K_LEFT },
    { ACTION_RIGHT, 1, 0, K_RIGHT },
    { ACTION_LEFT_EDGE, -FAR, 0, K_HOME },
    { ACTION_RIGHT_EDGE, FAR, 0, K_END },
    { ACTION_TOP_EDGE, 0, -FAR, K_PAGE_UP },
    { ACTION_BOTTOM_EDGE, 0, FAR, K_PAGE_DOWN },
};

static const struct step *step_for(enum action action)
{
    for (int i = 0; i < COUNT_OF(steps); i++) {
        if (steps[i].action == action)
            return &steps[i];
    }
    return NULL;
}

bool cursor_act(struct grid *grid, enum action action)
{
    const struct step *step = step_for(action);

    if (step)
        grid_set_cursor(grid, grid->cursor_x + step->dx, grid->cursor_y + step->dy);
    return step != NULL;
}

uint32_t cursor_panel_key(enum action action)
{
    const struct step *step = step_for(action);

    return step ? step->panel_key : K_NONE;
}
