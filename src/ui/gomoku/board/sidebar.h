/* The panel right of the board: who plays which colour, and the buttons. */
#ifndef UI_GOMOKU_BOARD_SIDEBAR_H
#define UI_GOMOKU_BOARD_SIDEBAR_H

#include "gomoku/session.h"
#include "ui/screen.h"

enum { SIDEBAR_ROWS = 20 };

struct sidebar_scene {
    const struct gomoku_session *session;
    enum stone brush; /* the colour that setting up places */
    struct rect rect; /* of the panel; empty if there is no room for it */
};

/* The width that the panel's labels need. */
int sidebar_width(void);

/* Whether there is room above the buttons for the players, or the switches of setting up. */
bool sidebar_has_head(const struct sidebar_scene *scene);

/* Adds the buttons to the screen's hotspots. */
void sidebar_layout(const struct sidebar_scene *scene, struct screen *screen);

/* `screen` gives each button its key and its state. */
void sidebar_draw(const struct sidebar_scene *scene, const struct screen *screen,
                  const struct canvas *canvas);

/* Draws one button, or with ROLE_PANEL a plain row. */
void sidebar_draw_button(const struct screen *screen, const struct canvas *canvas, struct rect rect,
                         struct control button, enum role idle);

#endif
