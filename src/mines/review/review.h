/* The moments of a recorded game that are worth a second look, and what they add up to. */
#ifndef MINES_REVIEW_REVIEW_H
#define MINES_REVIEW_REVIEW_H

#include <stdatomic.h>

#include "mines/session.h"

/* The solver's work for a whole review, after which guesses are left unjudged. */
#define REVIEW_WORK_DEFAULT INT64_C(4000000000)

enum {
    REVIEW_HESITATIONS_MAX = 3,
    REVIEW_SLIPS_MAX = 10000, /* wrong flags and runs of wasted clicks past this are only counted */
};

/* The kinds up to MOMENT_UNJUDGED are cells that were opened without proof. */
enum moment_kind {
    MOMENT_CERTAIN_MINE,
    MOMENT_NEEDLESS_GUESS,
    MOMENT_FORCED_GUESS,
    MOMENT_UNJUDGED,   /* too hard for the work limit; the cell may have been certain */
    MOMENT_WRONG_FLAG, /* a flag on a cell with no mine */
    MOMENT_HESITATION, /* a long wait before the step */
    MOMENT_WASTED,     /* one or more clicks in a row that changed nothing */
    MOMENT_KINDS,
};

struct moment {
    enum moment_kind kind;
    int step;   /* counted from 0 */
    int cell;   /* the one opened, which for a chord is not the one clicked; else the one clicked */
    int clicks; /* MOMENT_WASTED: the length of the run */
    double chance;  /* of a mine, for a guess or a certain mine */
    int64_t waited; /* MOMENT_HESITATION: in milliseconds */
};

enum habit {
    HABIT_NONE,
    HABIT_CERTAIN_MINES,
    HABIT_NEEDLESS_GUESSES,
    HABIT_WRONG_FLAGS,
    HABIT_HESITATION,
    HABIT_WASTED_CLICKS,
    HABIT_COUNT,
};

struct review {
    struct moment *moments; /* by step; in one step a hesitation, then cells in reading order */
    int count, capacity;
    int tally[MOMENT_KINDS]; /* wasted clicks are counted one by one */

    double survival; /* the chance that no judged cell held a mine */

    /*
     * What each habit cost, in milliseconds. A needless risk costs that share of the game's time,
     * and one taken by a chord beside a wrong flag is put down to the flag.
     */
    double costs[HABIT_COUNT];
    enum habit worst; /* the habit that lost the game, or else the one that cost most */
    bool fatal;       /* `worst` lost the game */
};

/*
 * Reviews a session's steps, for the caller to free. It only reads the session. `cancel` may be
 * NULL; once it is set, the review stops short.
 */
struct review review_of(const struct mines_session *session, int64_t work,
                        const atomic_bool *cancel);

/* { 0 } may be freed. */
void review_free(struct review *review);

static inline bool moment_is_opening(const struct moment *moment)
{
    return moment->kind <= MOMENT_UNJUDGED;
}

#endif
