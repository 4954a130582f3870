/*
 * The solver's own copy of a position, on which it marks what it has proved or assumes. A rim
 * around the board makes tests for an edge unnecessary. The places of this larger board are called
 * spots, and are numbered differently from cells.
 *
 * Each number knows how many mines it still needs, and among how many unknown neighbours. A number
 * that needs none, or all, decides those neighbours. workboard_settle() propagates this, in time
 * linear in the spots that it decides.
 */
#ifndef MINES_SOLVER_WORKBOARD_H
#define MINES_SOLVER_WORKBOARD_H

#include <stdbool.h>
#include <stdint.h>

#include "mines/solver/sight.h"
#include "mines/solver/solver.h"

/* A spot's state is an enum solver_fact, or WORKBOARD_RIM. */
enum { WORKBOARD_RIM = FACT_OPEN + 1 };

struct spot {
    uint8_t state;
    uint8_t unknown; /* neighbours that are FACT_UNSURE */
    int8_t need;     /* of a number: the mines among those */
    bool pending;    /* waiting for workboard_settle() */
};

/* Start from { 0 }. */
struct workboard {
    struct mines_size size;
    int stride, spot_count;
    int around[MINES_NEIGHBOURS_MAX]; /* from a spot to its neighbours, in reading order */
    struct spot *spots;
    int unknown, mines_left; /* the FACT_UNSURE spots, and the mines among them */
    int safe;                /* the FACT_SAFE spots */
    int blame;               /* after a contradiction: a number's cell, or MINES_NO_CELL */
    int *pending, pending_count;
    int capacity;
};

/* Loads a position. Call workboard_settle() next. */
void workboard_load(struct workboard *workboard, const struct sight *sight);

/* `from` must be settled. */
void workboard_copy(struct workboard *to, const struct workboard *from);

void workboard_free(struct workboard *workboard);

/* Makes an unknown spot FACT_SAFE or FACT_MINE. */
void workboard_mark(struct workboard *workboard, int spot, enum solver_fact fact);

/* Makes an unknown or safe spot a number that needs `need` mines among its unknown neighbours. */
void workboard_open(struct workboard *workboard, int spot, int need);

/* Marks all that single numbers prove. False if they contradict each other or the total. */
bool workboard_settle(struct workboard *workboard);

static inline int workboard_spot(const struct workboard *workboard, int column, int row)
{
    return (row + 1) * workboard->stride + column + 1;
}

static inline int workboard_cell(const struct workboard *workboard, int spot)
{
    return (spot / workboard->stride - 1) * workboard->size.width + spot % workboard->stride - 1;
}

static inline bool workboard_is_unknown(const struct workboard *workboard, int spot)
{
    return workboard->spots[spot].state == FACT_UNSURE;
}

/* A number with unknown neighbours. */
static inline bool workboard_is_clue(const struct workboard *workboard, int spot)
{
    return workboard->spots[spot].state == FACT_OPEN && workboard->spots[spot].unknown > 0;
}

/* True if two spots are neighbours, or the same. */
static inline bool workboard_near(const struct workboard *workboard, int a, int b)
{
    int gap = a > b ? a - b : b - a;

    return gap <= 1 || (gap >= workboard->stride - 1 && gap <= workboard->stride + 1);
}

#endif
