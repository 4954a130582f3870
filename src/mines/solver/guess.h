/* The move that gives the best chance of winning, as far as the solver can tell. */
#ifndef MINES_SOLVER_GUESS_H
#define MINES_SOLVER_GUESS_H

#include <stdbool.h>
#include <stdint.h>

#include "mines/solver/solver.h"

struct guess {
    const struct solver_answer *answer; /* as solver_odds() gives it */

    /*
     * The first safe cell if there is one, else the best guess. MINES_NO_CELL if only mines are
     * covered, or the status is SOLVER_CANCELLED or SOLVER_IMPOSSIBLE.
     */
    int cell;

    /* Its chance of a mine. For a guess under SOLVER_INCOMPLETE this is only an estimate. */
    double odds;
};

/* A position always gives the same guess. On an untouched board it is the top left corner. */
struct guess guess_best(struct solver *solver, const struct sight *sight);

/* The top left corner, or three cells in from it where the first click is promised an opening. */
int guess_first_click(struct mines_size size, enum mines_first_click rule);

/*
 * Plays on, opening every safe cell and making the best guess when there is none, until the game
 * is lost or only mines are covered. It sets no flags, and a game must have none. True for a win;
 * false too when cancelled.
 */
bool guess_play_out(struct solver *solver, struct mines_game *game);

#endif
