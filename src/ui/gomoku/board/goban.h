/* Draws a position: the board, its coordinates and the line above it. */
#ifndef UI_GOMOKU_BOARD_GOBAN_H
#define UI_GOMOKU_BOARD_GOBAN_H

#include "gomoku/opening.h"
#include "gomoku/rules.h"
#include "ui/gomoku/board/ripple.h"
#include "ui/screen.h"

enum { GOBAN_LEGEND_WIDTH = 3, GOBAN_CANDIDATES_MAX = 5 };

/* One of the engine's best moves. */
struct goban_candidate {
    struct gomoku_point point;
    int percent; /* the mover's chance after it, or CROSSING_NO_CHANCE */
};

/* What the study board adds to a position. */
struct goban_notes {
    uint16_t numbers[GOMOKU_SIZE_MAX][GOMOKU_SIZE_MAX]; /* of moves, by [y][x]; 0 for none */
    uint8_t branches[GOMOKU_SIZE_MAX][GOMOKU_SIZE_MAX]; /* enum stone: a variation goes on here */
    struct goban_candidate candidates[GOBAN_CANDIDATES_MAX]; /* the best first */
    int candidate_count;
};

/* What to show. */
struct goban_scene {
    const struct gomoku_game *game;
    const struct gomoku_point *last; /* the last move, or NULL */
    int moves;                       /* made so far; the view follows `last` when this changes */
    const struct gomoku_point *line; /* advised moves */
    int line_length;
    enum stone line_first; /* who plays the first of them, if they get numbers rather than a star */
    const struct goban_notes *notes; /* or NULL */
    enum gomoku_opening opening;     /* the points that it bars are marked as forbidden */
    bool cursor;
    struct ripple flourish;
};

/* Where it is shown. Start from { 0 }. */
struct goban {
    bool panel_optional; /* set by the owner: the cells are not made smaller for the panel */
    int panel_least, panel_most; /* set by the owner: the panel's columns; 0 for the usual */
    bool at_top;                 /* set by the owner: spare rows are left below the board */

    struct rect headline;
    struct rect panel;    /* the place for a panel beside the board; empty if there is none */
    struct rect beside;   /* all the room that is right of the board, from the panel's top */
    bool tight;           /* few rows are spare, so the headline is in the panel */
    bool letters_on_wood; /* and the letters have no row of their own */
    int followed;         /* the scene's `moves` at the last layout */
};

/* Whether this is the plain screen, which scripts and screen readers follow. */
bool goban_is_plain(const struct screen *screen);

/* Gives the grid's cells that many rows, and the width that goes with it on this display. */
void goban_size_cells(struct grid *grid, const struct screen *screen, int rows);

/* A grid for a board, with the cursor on its centre. */
struct grid goban_grid(const struct gomoku_board *board);

/* The least room that shows a whole board of `size` lines, without a panel. */
struct rect goban_least_room(int size);

/* Places the screen's grid in `room`, and leaves space for a panel if that fits. */
void goban_layout(struct goban *goban, const struct goban_scene *scene, struct screen *screen,
                  struct rect room);

/* Draws the wood and its points, without coordinates. */
void goban_draw_points(const struct grid *grid, const struct canvas *canvas,
                       struct crossing (*crossing_at)(const void *owner, struct gomoku_point point),
                       const void *owner);

void goban_draw(const struct goban *goban, const struct goban_scene *scene, const char *headline,
                const struct grid *grid, const struct canvas *canvas);

/* Draws a stone on the desk, GOBAN_LEGEND_WIDTH columns wide. */
void goban_draw_legend(const struct canvas *canvas, int x, int y, enum stone stone);

#endif
