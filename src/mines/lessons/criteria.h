/* Whether a position is a drill of a lesson. */
#ifndef MINES_LESSONS_CRITERIA_H
#define MINES_LESSONS_CRITERIA_H

#include "mines/lessons/drill.h"

/* A game in play, in which every flag is on a proven mine. */
struct candidate {
    const struct mines_game *game;
    const struct sight *sight;
    const struct logic *logic;          /* with the flags settled as mines */
    const struct solver_answer *answer; /* exact, with the odds */
};

/* Makes the drill, for the caller to free, if the lesson's idea is what the position needs. */
bool criteria_accept(int lesson, const struct candidate *candidate, struct drill *drill);

#endif
