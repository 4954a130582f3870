/*
 * A chance as the player reads it. Only what is proven is ever written as 0% or 100%: the solver
 * gives odds of exactly 0 or 1 only when they are certain.
 */
#ifndef MINES_COACH_CHANCE_H
#define MINES_COACH_CHANCE_H

struct chance_text {
    char text[sizeof "<0.1%" + 10];
};

/* The nearest whole percentage, but from 1 to 99 unless certain. */
int chance_percent(double odds);

/* Such as "0%", "<0.1%", "7.3%", "50%" or ">99.9%". */
struct chance_text chance_text(double odds);

#endif
