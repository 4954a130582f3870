/* What a board asks of its player, besides its 3BV. */
#ifndef MINES_EFFORT_H
#define MINES_EFFORT_H

#include "mines/field.h"

struct mines_effort {
    int zini;     /* a greedy estimate of the fewest clicks, with flags and chords */
    int openings; /* regions of blanks */
    int islands;  /* groups of numbers that border no opening */
};

/* All 0 until the field is laid. The time taken grows as n log n in the cells. */
struct mines_effort mines_effort_of(const struct mines_field *field);

#endif
