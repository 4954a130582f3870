/* What a player sees, which is all that the solver is ever given. */
#ifndef MINES_SOLVER_SIGHT_H
#define MINES_SOLVER_SIGHT_H

#include <stdbool.h>
#include <stdint.h>

#include "mines/game.h"

/* Flags are the player's opinion, so they count as covered. */
enum { SIGHT_COVERED = LOOK_COVERED };

/* The cells may be written freely. The count of mines may be any from 0 up. */
struct sight {
    struct mines_size size;
    uint8_t *cells; /* for each cell, its number or SIGHT_COVERED */
};

/* A sight with every cell covered, for the caller to free. */
struct sight sight_new(struct mines_size size);

/* What the player of a game sees, for the caller to free. */
struct sight sight_of_game(const struct mines_game *game);

/* { 0 } may be freed. */
void sight_free(struct sight *sight);

/* Brings `sight` up to date with a game of the same size. */
void sight_update(struct sight *sight, const struct mines_game *game);

static inline bool sight_is_covered(const struct sight *sight, int cell)
{
    return sight->cells[cell] == SIGHT_COVERED;
}

#endif
