/* Gomoku's screen: the menu of modes, or a game. */
#ifndef UI_GOMOKU_PLAY_SCREEN_H
#define UI_GOMOKU_PLAY_SCREEN_H

#include "gomoku/records.h"
#include "gomoku/session.h"
#include "ui/app.h"
#include "ui/gomoku/review_screen.h"
#include "ui/gomoku/thinker.h"
#include "ui/screen.h"

/* Where the left or right button went down. */
enum grasp { GRASP_NONE, GRASP_ON_BOARD, GRASP_ELSEWHERE };

struct gomoku_screen {
    struct screen screen;
    bool choosing; /* the mode menu is on show, and the grid is its list */
    bool touched;  /* the game has changed since it was put on the board */
    bool pending;  /* the game has ended, and its panel is still to open */
    struct gomoku_session session;
    struct gomoku_records records;
    struct thinker opponent, adviser; /* two, so that the opponent learns nothing from a hint */
    int64_t thinking_since;
    struct thought advice; /* the hint for the position on the board, if `hinted` */
    struct review *review; /* NULL unless one is on show */

    enum stone brush;     /* the colour that setting up places */
    struct error message; /* about the last move; on the status line until the next */
    enum grasp grasp;
    enum event_button grasp_button;

    struct rect wood, panel; /* the board with its margins, and the buttons beside it */
    int followed;            /* how many moves the board showed when it was last laid out */
    struct rect five;        /* round the winning line */
};

struct screen *gomoku_screen_new(struct app *app, const struct gomoku_start *start);

#endif
