/* The first game: a fixed board, played step by step, on which no move can lose. */
#ifndef MINES_LESSONS_TUTORIAL_H
#define MINES_LESSONS_TUTORIAL_H

#include "mines/session.h"

struct tutorial_step {
    const char *title, *text; /* yet to be translated */
    struct mines_move move;   /* the one to make; its cell is MINES_NO_CELL in the last step */
    int clue;                 /* the number to read, or MINES_NO_CELL */
};

enum { TUTORIAL_STEPS = 6 };

extern const struct tutorial_step tutorial_steps[TUTORIAL_STEPS];

/* Why the latest move was not played. */
enum tutorial_slip {
    SLIP_NONE,
    SLIP_OTHER_CELL, /* the step asks for another cell */
    SLIP_OTHER_MOVE, /* the step asks for another kind of move on that cell */
    SLIP_MINE,       /* it would have opened a mine */
    SLIP_SAFE,       /* it would have flagged a safe cell */
    SLIP_CHORD,      /* the number lacks some of its flags */
};

/* Read the members freely. */
struct tutorial {
    struct mines_session session;
    int step;
    enum tutorial_slip slip;
};

/* Start from { 0 }; this frees the game before. Free `session` at the end. */
void tutorial_start(struct tutorial *tutorial);

/* Plays a move if the step allows it. Otherwise it sets `slip`, and the game does not change. */
enum mines_outcome tutorial_play(struct tutorial *tutorial, struct mines_move move, int64_t now);

/* A move that one number proves, with that number in *clue. The game must be in its last step. */
struct mines_move tutorial_suggest(const struct tutorial *tutorial, int *clue);

#endif
