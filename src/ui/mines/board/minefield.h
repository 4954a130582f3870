/* Draws a Minesweeper board with its counters and frame, and maps the mouse and cursor to cells. */
#ifndef UI_MINES_BOARD_MINEFIELD_H
#define UI_MINES_BOARD_MINEFIELD_H

#include "mines/gesture.h"
#include "mines/session.h"
#include "ui/mines/board/flourish.h"
#include "ui/mines/board/layout.h"

enum { MINEFIELD_MARKS_MAX = 128 };

struct minefield_mark {
    int cell;
    enum tile_mark mark;
};

/* One of the players who share a board. */
struct minefield_player {
    int cursor;  /* MINES_NO_CELL if it is not shown */
    char letter; /* 0 for none */
};

/* Everything that one frame of the board shows. */
struct minefield_scene {
    const struct mines_game *game;
    const struct mines_gesture *gesture; /* or NULL */
    const struct flourish *flourish;     /* or NULL */
    const struct mines_game *earlier;    /* whose cells are shown in place of the game's; or NULL */
    const double *odds;                  /* for each cell, or NULL; only the frontier's are shown */
    const bool *told; /* for each cell, whether it is marked TILE_MINE; or NULL */
    struct minefield_mark marks[MINEFIELD_MARKS_MAX];
    int mark_count;
    int pressed_cell; /* drawn pressed whatever the gesture; or MINES_NO_CELL */
    int flash_cell;   /* the number whose covered neighbours flash; or MINES_NO_CELL */
    int seconds;
    bool face_pressed;
    const char *hidden; /* the words that stand in place of the cells, such as "Paused"; or NULL */

    /* At a table: */
    int countdown;  /* the digit to show on a hidden board; or 0 */
    int frozen;     /* the seconds to show in place of the face; or 0 */
    bool no_cursor; /* the grid's cursor is not shown */
    int own_player; /* 1 + the seat whose colour the grid's cursor has, or 0 */
    struct minefield_player players[PLAYER_TINTS];
    const uint8_t *opened_by; /* for each cell, 1 + the seat whose colour it takes; or NULL */
    int hit_cell;             /* a mine that went off without ending the game; or MINES_NO_CELL */
};

/* The plain scene of a session: its game, its clock and the mark on its starting cell. */
struct minefield_scene minefield_scene_of(const struct mines_session *session, int64_t now);

/* Marks a cell, over any earlier mark. MINES_NO_CELL marks nothing. */
void minefield_scene_mark(struct minefield_scene *scene, int cell, enum tile_mark mark);

void minefield_draw(const struct mines_layout *layout, const struct grid *grid,
                    const struct minefield_scene *scene, const struct canvas *canvas);

/* Whether a cell touches an open one. */
bool minefield_on_frontier(const struct mines_game *game, int cell);

/* The cell under the cursor. */
int minefield_cursor(const struct grid *grid);

void minefield_set_cursor(struct grid *grid, int cell);

/* The cell under the mouse, or MINES_NO_CELL. */
int minefield_hit(const struct grid *grid, const struct event *event);

/*
 * Feeds a press, drag or release to the gesture, and makes the cursor follow it. Returns true and
 * fills `move` if the caller should now play that.
 */
bool minefield_point(struct grid *grid, struct mines_gesture *gesture,
                     const struct mines_session *session, const struct event *event,
                     struct mines_move *move);

#endif
