/* The panel right of the board: the players and their times, the moves, and the buttons. */
#ifndef UI_GOMOKU_BOARD_SIDEBAR_H
#define UI_GOMOKU_BOARD_SIDEBAR_H

#include "gomoku/session.h"
#include "ui/gomoku/board/goban.h"

struct sidebar_scene {
    const struct gomoku_session *session;
    enum stone brush; /* the colour that setting up places */
    struct rect rect; /* of the panel; empty if there is no room for it */
    int covered_rows; /* at the foot, by the result, which takes the place of the buttons */
    const char *news; /* a prompt, an offer or the result, in place of the moves; or NULL */
    bool timed;       /* the game has a clock; see sidebar_read_clocks() */
    int64_t left[2];  /* on the clocks of Black and White */

    /* For a table; each is NULL in play alone. */
    const struct control *buttons;
    const char *scores[2]; /* of Black and White, in place of the time that they have used */
};

/* Gives the scene the clocks of `session`, which may be further on than the scene's own. */
void sidebar_read_clocks(struct sidebar_scene *scene, const struct gomoku_session *session,
                         int64_t now);

/* When the running clock next shows another second, which at the last is its flag; or NEVER. */
int64_t sidebar_next_second(const struct gomoku_session *session, int64_t now);

/* The columns that the line above a board in `room` may take. */
int sidebar_headline_width(const struct goban *goban, struct rect room);

/*
 * The line above the board. That is `state`, unless the panel has no room for the clocks: then it
 * is the names and the clocks, with `state` between them if it fits in `width`. A result that
 * does not fit there stands alone.
 */
struct message sidebar_headline(const struct sidebar_scene *scene, const struct screen *screen,
                                const char *state, int width);

/* The rows that the players, or the switches of setting up, take; 0 if there is no room. */
int sidebar_head_rows(const struct sidebar_scene *scene);

/* Adds the buttons to the screen's hotspots. */
void sidebar_layout(const struct sidebar_scene *scene, struct screen *screen);

/* `screen` gives each button its key and its state. */
void sidebar_draw(const struct sidebar_scene *scene, const struct screen *screen,
                  const struct canvas *canvas);

/* Draws a button as its label, translated, and its key. A disabled one is faint, with no key. */
void sidebar_draw_button(const struct screen *screen, const struct canvas *canvas, struct rect rect,
                         struct control button);

/* Draws the line that parts two sections of a panel. */
void sidebar_draw_rule(const struct canvas *canvas, struct rect row);

/* Likewise, with the title of the section below it. */
void sidebar_draw_heading(const struct canvas *canvas, struct rect row, const char *text);

#endif
