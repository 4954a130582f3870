/* A budget of work, in steps of about one multiplication. Unlike time, it is reproducible. */
#ifndef MINES_SOLVER_EFFORT_H
#define MINES_SOLVER_EFFORT_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

struct effort {
    int64_t done;
    int64_t limit;             /* on `done` */
    const atomic_bool *cancel; /* may be NULL */
};

static inline bool effort_cancelled(const struct effort *effort)
{
    return effort->cancel && atomic_load_explicit(effort->cancel, memory_order_relaxed);
}

/* False once the budget is spent or cancelled. Every loop calls it many times a millisecond. */
static inline bool effort_spend(struct effort *effort, int64_t work)
{
    effort->done += work;
    return effort->done <= effort->limit && !effort_cancelled(effort);
}

/* Allows at most `work` more. Returns the old limit, for the caller to put back. */
static inline int64_t effort_narrow(struct effort *effort, int64_t work)
{
    int64_t limit = effort->limit;

    if (work < limit - effort->done)
        effort->limit = effort->done + work;
    return limit;
}

#endif
