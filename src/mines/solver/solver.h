/*
 * What can be known about the covered cells of a position. Every layout of mines that agrees with
 * the numbers and the total is taken to be equally likely. An answer depends on the position and
 * the work limit alone, never on what the solver was asked before.
 */
#ifndef MINES_SOLVER_SOLVER_H
#define MINES_SOLVER_SOLVER_H

#include <stdatomic.h>
#include <stdint.h>

#include "mines/solver/sight.h"

/* The work that one call may do, in steps of about one multiplication: a few seconds at most. */
#define SOLVER_WORK_DEFAULT INT64_C(1000000000)

enum solver_status {
    SOLVER_EXACT,      /* the answer is complete */
    SOLVER_INCOMPLETE, /* too hard for the limit: only the certain cells found so far are given */
    SOLVER_CANCELLED,  /* nothing is given */
    SOLVER_IMPOSSIBLE, /* no layout agrees with the position; only `blame` is given */
};

enum solver_fact {
    FACT_UNSURE,
    FACT_SAFE, /* covered, and a mine in no layout */
    FACT_MINE, /* a mine in every layout */
    FACT_OPEN,
};

/* An answer belongs to the solver, and lasts until the solver's next call. */
struct solver_answer {
    enum solver_status status;
    int blame; /* a number that cannot be met; MINES_NO_CELL if only the total of mines is wrong */
    const uint8_t *facts; /* an enum solver_fact for each cell */
    const int *safe;      /* the cells that are FACT_SAFE, in reading order */
    int safe_count;
    int mine_count; /* how many are FACT_MINE */

    /*
     * For each cell its chance of a mine, which is 0 or 1 only where `facts` is certain.
     * NULL unless solver_odds() has given SOLVER_EXACT.
     */
    const double *odds;
};

/* Working space, for one thread and boards of any size. It grows as needed and is then reused. */
struct solver;

struct solver *solver_new(void);
void solver_free(struct solver *solver); /* NULL may be freed */

/* Sets the limits of all later calls. `cancel` is borrowed, and may be NULL, the default. */
void solver_limit(struct solver *solver, int64_t work, const atomic_bool *cancel);

/* The work done by all calls so far, the same on every machine. */
int64_t solver_work(const struct solver *solver);

/* The certain cells and the exact odds. */
const struct solver_answer *solver_odds(struct solver *solver, const struct sight *sight);

/* All the certain cells, without the odds. */
const struct solver_answer *solver_certain(struct solver *solver, const struct sight *sight);

/*
 * Some safe cells, as cheaply as possible, and none only if solver_certain() finds none. It stops
 * early if single numbers prove a cell safe, so may miss that a position is impossible.
 */
const struct solver_answer *solver_progress(struct solver *solver, const struct sight *sight);

#endif
