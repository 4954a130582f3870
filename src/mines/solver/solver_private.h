/* The solver's working space, shared by the files that choose a guess. */
#ifndef MINES_SOLVER_SOLVER_PRIVATE_H
#define MINES_SOLVER_SOLVER_PRIVATE_H

#include "mines/solver/census.h"
#include "mines/solver/exhaustive.h"
#include "mines/solver/solver.h"

/* Chances that differ by less than this count as equal when a guess is chosen. */
#define SOLVER_ROUNDING 1e-9

struct solver {
    int64_t work_allowed; /* for each call */
    struct census census;
    struct exhaustive exhaustive;
    struct workboard workboard; /* the position, with every certain spot marked */
    struct workboard trial;     /* a copy of `workboard`, with an assumption added */
    struct workboard sequel;    /* the position after a guess that is being appraised */
    double *sequel_odds;        /* for each spot of `sequel` */

    struct solver_answer answer;
    uint8_t *facts;
    int *safe;
    double *odds;

    /* Each spot's chance of a mine. It and `layouts` are valid after an exact solver_odds(). */
    double *spot_odds;
    struct wide layouts;
    int capacity; /* of all these arrays */
};

#endif
