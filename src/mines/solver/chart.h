/*
 * The solver's own copy of a position, on which it marks what it has proved or supposes. A rim
 * around the board spares every test for an edge, so its places are called spots and are numbered
 * apart from cells.
 *
 * Each number knows how many mines it still needs, and among how many unknown neighbours. One that
 * needs none, or all, settles them; chart_settle() follows this through, in time linear in the
 * spots that it settles.
 */
#ifndef MINES_SOLVER_CHART_H
#define MINES_SOLVER_CHART_H

#include <stdbool.h>
#include <stdint.h>

#include "mines/solver/sight.h"
#include "mines/solver/solver.h"

/* A spot's state is an enum solver_fact, or this. */
enum { CHART_RIM = FACT_OPEN + 1 };

struct spot {
    uint8_t state;
    uint8_t unknown; /* neighbours that are FACT_UNSURE */
    int8_t need;     /* of a number: the mines among those */
    bool pending;    /* waiting for chart_settle() */
};

/* Start from { 0 }. */
struct chart {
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

/* Loading leaves work for chart_settle(); only a settled chart may be copied. */
void chart_load(struct chart *chart, const struct sight *sight);
void chart_copy(struct chart *to, const struct chart *from);
void chart_free(struct chart *chart);

/* Makes an unknown spot FACT_SAFE or FACT_MINE. */
void chart_mark(struct chart *chart, int spot, enum solver_fact fact);

/* Makes an unknown spot a number that needs so many mines among its unknown neighbours. */
void chart_open(struct chart *chart, int spot, int need);

/* Marks all that single numbers prove. False if they contradict each other or the total. */
bool chart_settle(struct chart *chart);

static inline int chart_spot(const struct chart *chart, int column, int row)
{
    return (row + 1) * chart->stride + column + 1;
}

static inline int chart_cell(const struct chart *chart, int spot)
{
    return (spot / chart->stride - 1) * chart->size.width + spot % chart->stride - 1;
}

static inline bool chart_is_unknown(const struct chart *chart, int spot)
{
    return chart->spots[spot].state == FACT_UNSURE;
}

/* A number with unknown neighbours. */
static inline bool chart_is_clue(const struct chart *chart, int spot)
{
    return chart->spots[spot].state == FACT_OPEN && chart->spots[spot].unknown > 0;
}

/* True if the two are neighbours, or the same. */
static inline bool chart_near(const struct chart *chart, int a, int b)
{
    int gap = a > b ? a - b : b - a;

    return gap <= 1 || (gap >= chart->stride - 1 && gap <= chart->stride + 1);
}

#endif
