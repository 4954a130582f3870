/*
 * What one number, or two together, prove. It is kept up to date cell by cell, so clearing a board
 * costs time in line with its size.
 */
#ifndef MINES_SOLVER_LOGIC_H
#define MINES_SOLVER_LOGIC_H

#include <stdbool.h>
#include <stdint.h>

#include "mines/solver/solver.h"

/* A patch is a set of the cells within three of a centre: a bit for each, in rows of eight. */
enum { PATCH_ROW = 8, PATCH_CENTRE = 3 * PATCH_ROW + 3, PATCH_BITS = 2 * PATCH_CENTRE + 1 };

struct logic_cell {
    uint64_t around, unsure, open; /* patches: all its neighbours, and those of each kind */
    int need;                      /* once open, the mines among its unsure neighbours */
    uint8_t fact;                  /* an enum solver_fact */
    uint8_t queued;                /* a bit for each queue that holds it */
};

enum logic_queue { LOGIC_QUEUE_SINGLES, LOGIC_QUEUE_PAIRS, LOGIC_QUEUE_COUNT };

/* Read the members freely. */
struct logic {
    struct mines_size size;
    struct logic_cell *cells;
    int unsure, mines_left;
    int steps[PATCH_BITS];          /* from a patch's centre to the cell of each bit */
    int *queues[LOGIC_QUEUE_COUNT]; /* the numbers that have changed since they were last tried */
    int waiting[LOGIC_QUEUE_COUNT];
};

struct deduction {
    int numbers[2]; /* the one that needs more comes first; the second may be MINES_NO_CELL */
    int centre;
    uint64_t safe, mines; /* patches of unsure cells, not both empty */
};

/* Every cell starts unsure, as it does after logic_reset(). The caller frees it. */
struct logic logic_new(struct mines_size size);
void logic_reset(struct logic *logic);
void logic_free(struct logic *logic);

/* Makes an unsure cell FACT_SAFE or FACT_MINE. */
void logic_settle(struct logic *logic, int cell, enum solver_fact fact);

/* Makes an unsure cell an open number. */
void logic_open(struct logic *logic, int cell, int number);

/* An unsure cell has gained a mine (1) or lost one (-1), so the open numbers round it change. */
void logic_shift(struct logic *logic, int cell, int mines);

/* Finds a new deduction, from one number if it can. Settle its cells before asking again. */
bool logic_next(struct logic *logic, struct deduction *found);

/* logic_next() for one who looks at only one number at a time. */
bool logic_next_single(struct logic *logic, struct deduction *found);

/* Finds what an open cell proves alone. */
bool logic_single(const struct logic *logic, int cell, struct deduction *found);

/* Finds what an open cell proves together with the one at `bit` of logic_partners(). */
bool logic_pair(const struct logic *logic, int cell, int bit, struct deduction *found);

/* The patch of the other open cells that share an unsure neighbour with this one. */
uint64_t logic_partners(const struct logic *logic, int cell);

/* Takes the first bit out of a patch that is not empty. */
static inline int patch_take(uint64_t *patch)
{
    const int bit = __builtin_ctzll(*patch);

    *patch &= *patch - 1;
    return bit;
}

static inline int patch_count(uint64_t patch)
{
    int count = 0;

    for (; patch; patch &= patch - 1)
        count++;
    return count;
}

/* Takes the first bit out of a patch around `centre`, and returns its cell. */
static inline int logic_take(const struct logic *logic, int centre, uint64_t *patch)
{
    return centre + logic->steps[patch_take(patch)];
}

#endif
