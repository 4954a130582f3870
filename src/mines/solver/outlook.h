/* What opening a spot may lead to: each number that it might show, and the move after it. */
#ifndef MINES_SOLVER_OUTLOOK_H
#define MINES_SOLVER_OUTLOOK_H

#include "mines/solver/census.h"

/* A guess, or a safe move, in a position whose layouts have been counted. */
struct outlook_move {
    const struct workboard *workboard;
    struct wide layouts;
    int spot;
    double safety;
};

/* Goes through the numbers that a move might show. */
struct outlook {
    struct outlook_move move;
    int need;      /* the current number, less the known mines that it touches */
    double chance; /* of the current number, if the move is safe */
    double unseen; /* the chance of the later numbers together */
    bool failed;   /* the effort ran out before the last number */
};

/* Call outlook_next() for the first number. */
struct outlook outlook_of(struct outlook_move move);

/*
 * Puts the position after the next possible number on `after`, and counts its layouts. False if
 * there are no more numbers, or the effort runs out.
 */
bool outlook_next(struct outlook *outlook, struct census *census, struct workboard *after);

/*
 * Straight after outlook_next(), the safety of the following move, blended with a little of its
 * second choice. Sets *progress to whether some spot is proved safe.
 */
double outlook_safety(struct census *census, const struct workboard *after, bool *progress);

/*
 * A quick test for a dead spot, one whose number is already known: it has no unknown neighbours, or
 * they are exactly the other unknown neighbours of some clue.
 */
bool outlook_looks_dead(const struct workboard *workboard, int spot);

/* Adds a safety to the `count` best, which are kept in falling order. */
static inline void outlook_rank(double *best, int count, double safety)
{
    for (int i = count - 1; i >= 0 && safety > best[i]; i--) {
        if (i + 1 < count)
            best[i + 1] = best[i];
        best[i] = safety;
    }
}

/* Fills the places still at 0. A missing choice is as the one before; with none a 50/50 is left. */
static inline void outlook_fill(double *best, int count)
{
    for (int i = 0; i < count; i++) {
        if (best[i] == 0)
            best[i] = i > 0 ? best[i - 1] : 0.5;
    }
}

#endif
