/* Draws a Minesweeper board with its counters and frame, and maps the mouse and cursor to cells. */
#ifndef UI_MINES_BOARD_MINEFIELD_H
#define UI_MINES_BOARD_MINEFIELD_H

#include "mines/gesture.h"
#include "mines/session.h"
#include "ui/mines/board/tile.h"
#include "ui/screen.h"

enum { MINEFIELD_MARKS_MAX = 128 };

struct minefield_mark {
    int cell;
    enum tile_mark mark;
};

/* Everything that one frame of the board shows. */
struct minefield_scene {
    const struct mines_game *game;
    const struct mines_gesture *gesture; /* or NULL */
    const double *odds;                  /* for each cell, or NULL */
    struct minefield_mark marks[MINEFIELD_MARKS_MAX];
    int mark_count;
    int pressed_cell; /* drawn pressed whatever the gesture; or MINES_NO_CELL */
    int flash_cell;   /* the number whose covered neighbours flash; or MINES_NO_CELL */
    int seconds;
    bool face_pressed;
    bool hidden; /* the game is paused */
};

/* Where the parts of the board are. Start from { 0 }. */
struct minefield {
    struct rect frame;    /* with a top and a bottom edge if there are rows for them */
    struct rect inside;   /* the counters and the cells */
    struct rect counters; /* empty on a terminal too small even for one row */
    /* Rows given up to the status. They are not taken back in mid-game: the board would jump. */
    int yielded;
    int reserved;     /* rows that are always given up */
    bool steady;      /* the status is to cover the key hints before it moves the board */
    struct rect room; /* of the last layout */
};

/* The plain scene of a session: its game, its clock and the mark on its starting cell. */
struct minefield_scene minefield_scene_of(const struct mines_session *session, int64_t now);

/* Marks a cell, over any earlier mark. MINES_NO_CELL marks nothing. */
void minefield_scene_mark(struct minefield_scene *scene, int cell, enum tile_mark mark);

/* Chooses the cell size, and places the board and the screen's grid in `room`. */
void minefield_layout(struct minefield *board, struct screen *screen, struct mines_size size,
                      struct rect room);

void minefield_draw(const struct minefield *board, const struct grid *grid,
                    const struct minefield_scene *scene, const struct canvas *canvas);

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
