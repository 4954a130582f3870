/* The course: for each lesson its text, its diagram and what makes a position a drill of it. */
#ifndef MINES_LESSONS_LESSONS_H
#define MINES_LESSONS_LESSONS_H

#include "mines/coach/pattern.h"

/* What a lesson's drills ask for. */
enum lesson_goal {
    GOAL_TUTORIAL,    /* it has no drills: see tutorial.h */
    GOAL_PATTERN,     /* open a cell that a pattern proves safe */
    GOAL_COUNT,       /* open a cell that is proven safe only with the count of mines */
    GOAL_FIFTY_FIFTY, /* open one of two cells that nothing can ever tell apart */
    GOAL_GUESS,       /* open the cell that is least likely to be a mine */
    GOAL_CLICKS,      /* open some cells in fewer clicks than there are cells */
    GOAL_MIXED,       /* it has the drills of other lessons, and positions from lost games */
};

enum lesson_reduction { REDUCTION_ANY, REDUCTION_NEVER, REDUCTION_ALWAYS };

struct lesson {
    const char *name;         /* in the file of scores; never translated or changed */
    const char *title, *text; /* yet to be translated */

    /*
     * Rows parted by '/'. 'a' to 'h' are the numbers 1 to 8, '_' is an open cell whose number does
     * not matter, '.' is covered and 'F' flagged. A covered cell may be marked '+' for safe, '!'
     * for a mine or '%' for the guess. NULL if there is no diagram.
     */
    const char *diagram;

    enum lesson_goal goal;
    unsigned patterns;               /* GOAL_PATTERN: a bit for each enum pattern_kind */
    enum lesson_reduction reduction; /* GOAL_PATTERN: whether flags touch the pattern's numbers */
    int mines;                       /* in the games that the drills come from */
};

enum { LESSON_TUTORIAL = 0, LESSON_COUNT = 15, LESSON_MIXED = LESSON_COUNT - 1 };

/* In the order of teaching. */
extern const struct lesson lessons[LESSON_COUNT];

/* Whether a pattern is the idea that a lesson teaches. */
bool lesson_teaches(const struct lesson *lesson, const struct pattern *pattern);

#endif
