/* Draws a position: the board, its coordinates and the line above it. */
#ifndef UI_GOMOKU_BOARD_GOBAN_H
#define UI_GOMOKU_BOARD_GOBAN_H

#include "gomoku/rules.h"
#include "ui/screen.h"

/* What to show. */
struct goban_scene {
    const struct gomoku_game *game;
    const struct gomoku_point *last; /* the last move, or NULL */
    int moves;                       /* made so far; the view follows `last` when this changes */
    const struct gomoku_point *line; /* advised moves */
    int line_length;
    bool numbered; /* the advised moves get numbers rather than a star */
    bool cursor;
};

/* Where it is shown. Start from { 0 }. */
struct goban {
    struct rect wood;  /* the board with its margins */
    struct rect panel; /* the place for a panel beside the board; empty if there is no room */
    struct rect five;  /* round the winning row, or the whole board */
    int followed;      /* the scene's `moves` at the last layout */
};

/* Places the screen's grid in `room`, and leaves space for a panel if that fits. */
void goban_layout(struct goban *goban, const struct goban_scene *scene, struct screen *screen,
                  struct rect room);

void goban_draw(const struct goban *goban, const struct goban_scene *scene, const char *headline,
                const struct grid *grid, const struct canvas *canvas);

#endif
