/* One exercise: a position, its solution, and the judge of the player's moves in it. */
#ifndef MINES_LESSONS_DRILL_H
#define MINES_LESSONS_DRILL_H

#include "mines/lessons/lessons.h"
#include "mines/session.h"

/* The solver's limit for a drill's position, which keeps judging a move to a few milliseconds. */
enum { DRILL_WORK = 3000000 };

/* A cell's part in the solution. */
enum drill_part { PART_NONE, PART_CLUE, PART_SAFE, PART_MINE, PART_GUESS };

enum drill_verdict {
    DRILL_UNANSWERED,
    DRILL_RIGHT,
    DRILL_WRONG_OPEN, /* the cell may be a mine, and is not the guess that was asked for */
    DRILL_WRONG_FLAG, /* the cell may be safe */
    DRILL_TOO_MANY_CLICKS,
};

/* Read the members freely. Every flag in a drill is on a proven mine. */
struct drill {
    int lesson; /* LESSON_MIXED for a position from a lost game */
    struct mines_session session;
    double *odds;   /* for each cell, before the move that answered the drill */
    uint8_t *parts; /* an enum drill_part for each cell */
    int focus;      /* the cell to put the cursor on */
    int par;        /* GOAL_CLICKS: the clicks allowed for opening every PART_SAFE */
    int clicks;

    enum drill_verdict verdict;
    int answer;                /* the cell of the move that brought the verdict */
    struct mines_game example; /* after a wrong open or flag: a lost game that fits every number */
};

/* A drill on a copy of a position, with no parts yet, to be freed. `odds` are the solver's. */
struct drill drill_new(int lesson, const struct mines_position *position, const double *odds);

/* { 0 } may be freed. */
void drill_free(struct drill *drill);

/* Makes the solution the proof of one safe cell: its numbers, and the certain cells beside them. */
void drill_explain(struct drill *drill, int cell);

/* Judges a move by what could be known, never by luck, and plays it if it is proven. */
enum mines_outcome drill_play(struct drill *drill, struct mines_move move, struct rng *rng);

/* The numbers of a game, with its flags taken for mines. The caller frees it. */
struct logic drill_logic(const struct mines_game *game);

#endif
