/*
 * Numbers from zero up, as precise as a double but with no limit to their range: a large board has
 * some 2^65000 layouts. Nothing overflows, and nothing but zero ever becomes zero.
 */
#ifndef MINES_SOLVER_WIDE_H
#define MINES_SOLVER_WIDE_H

#include <math.h>
#include <stdbool.h>

#include "base/util.h"

enum { WIDE_BITS = 256 };
#define WIDE_BASE 0x1p256

/* digits * WIDE_BASE^scale, where `digits` is 0, or from 1 up to WIDE_BASE. { 0 } is zero. */
struct wide {
    double digits;
    int scale;
};

static inline bool wide_is_zero(struct wide a)
{
    return a.digits == 0;
}

/* `digits` is finite, and either 0 or at least 1. */
static inline struct wide wide_of(double digits, int scale)
{
    for (; digits >= WIDE_BASE; scale++)
        digits /= WIDE_BASE;
    return (struct wide){ digits, scale };
}

static inline struct wide wide_times(struct wide a, struct wide b)
{
    return wide_of(a.digits * b.digits, a.scale + b.scale);
}

/* `b` must not be zero. */
static inline struct wide wide_over(struct wide a, struct wide b)
{
    return wide_of(a.digits * WIDE_BASE / b.digits, a.scale - b.scale - 1);
}

static inline struct wide wide_plus(struct wide a, struct wide b)
{
    if (a.scale == b.scale)
        return wide_of(a.digits + b.digits, a.scale);
    if (wide_is_zero(a) || wide_is_zero(b))
        return wide_is_zero(a) ? b : a;

    struct wide large = a.scale > b.scale ? a : b;
    struct wide small = a.scale > b.scale ? b : a;

    if (large.scale > small.scale + 1)
        return large;
    return wide_of(large.digits + small.digits / WIDE_BASE, large.scale);
}

/* Rounds to 0 or infinity what a double cannot hold. */
static inline double wide_value(struct wide a)
{
    if (a.scale == 0 || a.scale == -1)
        return a.scale == 0 ? a.digits : a.digits / WIDE_BASE;
    return ldexp(a.digits, a.scale * WIDE_BITS);
}

static inline double wide_ratio(struct wide a, struct wide b)
{
    return wide_value(wide_over(a, b));
}

#endif
