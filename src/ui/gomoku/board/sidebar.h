/* The panel right of the board: the players and their times, the moves, and the buttons. */
#ifndef UI_GOMOKU_BOARD_SIDEBAR_H
#define UI_GOMOKU_BOARD_SIDEBAR_H

#include "gomoku/session.h"
#include "ui/screen.h"

struct sidebar_scene {
    const struct gomoku_session *session;
    enum stone brush; /* the colour that setting up places */
    struct rect rect; /* of the panel; empty if there is no room for it */
    int covered_rows; /* at the foot, by the result, which takes the place of the buttons */

    /* For a table; each is NULL in play alone. */
    const struct control *buttons;
    const char *scores[2]; /* of Black and White, in place of their times */
    const char *news;      /* an offer or the result, in place of the moves */
};

/* The rows that the players, or the switches of setting up, take; 0 if there is no room. */
int sidebar_head_rows(const struct sidebar_scene *scene);

/* Adds the buttons to the screen's hotspots. */
void sidebar_layout(const struct sidebar_scene *scene, struct screen *screen);

/* `screen` gives each button its key and its state. */
void sidebar_draw(const struct sidebar_scene *scene, const struct screen *screen,
                  const struct canvas *canvas);

/* Draws a button as its label and its key. One that is disabled is faint, and shows no key. */
void sidebar_draw_button(const struct screen *screen, const struct canvas *canvas, struct rect rect,
                         struct control button);

/* Draws the line that parts two sections of a panel. */
void sidebar_draw_rule(const struct canvas *canvas, struct rect row);

#endif
