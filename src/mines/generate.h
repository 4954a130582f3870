/* Boards that need no guess. */
#ifndef MINES_GENERATE_H
#define MINES_GENERATE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

#include "mines/field.h"

/* In cells visited: a second or two's worth. */
#define GENERATE_WORK_DEFAULT INT64_C(50000000)

enum { GENERATE_DAY_SECONDS = 24 * 60 * 60 };

/* The logic that a no-guess board needs. */
enum mines_logic {
    LOGIC_ANY,
    LOGIC_EASY,   /* one number at a time opens every safe cell */
    LOGIC_MEDIUM, /* one does not, but two at a time do */
    LOGIC_HARD,   /* it takes more numbers, or the count of mines */
};

/* In lower case, indexed by logic and ended by NULL. */
extern const char *const mines_logic_names[];

struct generate_request {
    struct mines_size size; /* with more cells than mines */
    int first;              /* the cell opened first: a blank, if the mines fit elsewhere */
    uint64_t seed;
    int64_t work; /* the budget; 0 for GENERATE_WORK_DEFAULT */
    enum mines_logic logic;
};

/*
 * Makes a field, for the caller to free, that logic alone clears from the first cell under either
 * flood. The same request gives the same field on every machine. False, with no field, if the
 * budget ran out or `cancel`, which may be NULL, was set.
 */
bool generate_no_guess(struct generate_request request, const atomic_bool *cancel,
                       struct mines_field *field);

/* What generate_no_guess() needs for the board of a standard level on the UTC day of `time`. */
struct generate_request generate_daily(enum mines_level level, int64_t time);

#endif
