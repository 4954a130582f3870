/* Draws a layout of mines at random, each with the same chance, from all that fit a position. */
#ifndef MINES_SOLVER_SAMPLE_H
#define MINES_SOLVER_SAMPLE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/rng.h"
#include "mines/solver/solver.h"

/* A cell that must hold a mine, or must not. */
struct sample_condition {
    int cell;
    bool mine;
};

struct sample_request {
    const struct sight *sight;
    const struct sample_condition *conditions;
    int condition_count;
    int64_t work; /* the limit; 0 for SOLVER_WORK_DEFAULT */
};

/*
 * Draws a layout that fits every number, the count of mines and the conditions. It costs about as
 * much as solver_odds(). Only SOLVER_EXACT gives a field, which the caller frees; SOLVER_IMPOSSIBLE
 * means that no layout fits, and SOLVER_INCOMPLETE that the position is too hard for the limit.
 */
enum solver_status sample_layout(struct sample_request request, struct rng *rng,
                                 struct mines_field *field);

#endif
