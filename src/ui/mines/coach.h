/* Hints, odds and the verdict on a loss, worked out in the background. */
#ifndef UI_MINES_COACH_H
#define UI_MINES_COACH_H

#include "base/buffer.h"
#include "base/job.h"
#include "mines/coach/hint.h"
#include "mines/coach/verdict.h"
#include "ui/mines/board/minefield.h"

enum hint_stage { STAGE_NONE, STAGE_NUDGE, STAGE_REVEALED };

/* Start from { 0 }. */
struct mines_coach {
    struct job job;
    struct solver *solver; /* used by the job's thread alone */

    enum hint_stage stage;
    int presses; /* of the hint key, that wait for the hint in hand */
    int near;    /* where the first of a run of hints was sought */
    bool *told;  /* for each cell, whether an earlier hint of the run showed a mine; or NULL */
    bool hint_known;
    bool hint_shown; /* the cursor has been moved to it */
    struct hint hint;

    bool lost;                /* the game is lost, so hints and odds are about `before` */
    struct mines_game before; /* the losing move */
    bool judging;             /* a verdict on the cell `judged` is wanted, in a game that goes on */
    int judged;
    bool verdict_known;
    struct verdict verdict;

    bool odds_wanted, odds_known;
    bool odds_at_move;   /* they were wanted at the last move; a loss puts those away */
    bool odds_at_hint;   /* they were on show at the last hint, whose words then come first */
    bool odds_exact;     /* if not, only the certain cells have odds */
    double *odds;        /* for each cell, TILE_NO_ODDS if not known; NULL if none are */
    int64_t odds_expire; /* after a move the old odds stay until then, to avoid flicker */
};

/* Call after every move. `opened` says whether more than a mark has changed. */
void mines_coach_moved(struct mines_coach *coach, bool opened, int64_t now);

/* Call for a different board. */
void mines_coach_reset(struct mines_coach *coach);

/*
 * The hint key: first the numbers to look at, then the cell and the reason. If that cell is a mine,
 * each further press keeps it marked and shows the next step towards a cell to open.
 */
void mines_coach_ask(struct mines_coach *coach);

/* Asks what can be known of a cell, until the next move. The answer is `verdict`. */
void mines_coach_judge(struct mines_coach *coach, int cell);

/*
 * Starts the next search and collects a finished one; returns when next to be called. Hints are
 * sought near *cursor, which moves to the cell that a hint names.
 */
int64_t mines_coach_tick(struct mines_coach *coach, const struct mines_session *session,
                         int *cursor, int64_t now);

/* Adds the coach's marks and odds to a scene. */
void mines_coach_annotate(const struct mines_coach *coach, struct minefield_scene *scene);

/* Appends the hint or the odds, whichever was asked for last, or else the verdict on a loss. */
void mines_coach_write(const struct mines_coach *coach, const struct mines_game *game, int cursor,
                       struct buffer *text);

void mines_coach_free(struct mines_coach *coach);

#endif
