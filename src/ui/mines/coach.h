/* Hints, odds and the verdict on a loss, worked out in the background. */
#ifndef UI_MINES_COACH_H
#define UI_MINES_COACH_H

#include "base/buffer.h"
#include "base/job.h"
#include "mines/coach/hint.h"
#include "mines/coach/verdict.h"
#include "ui/mines/board/tile.h"

enum hint_stage { STAGE_NONE, STAGE_NUDGE, STAGE_TOLD };

/* Start from { 0 }. */
struct mines_coach {
    struct job job;
    struct solver *solver; /* used by the job's thread alone */

    enum hint_stage stage;
    bool hint_known, hint_shown;
    struct hint hint;

    bool verdict_known;
    struct verdict verdict;

    bool odds_wanted, odds_known;
    bool odds_whole;
    double *odds;        /* for each cell, TILE_NO_ODDS if not known; NULL if none are */
    int64_t odds_expire; /* after a move the old ones linger until then, rather than flicker */
};

/* Call after every move. `opened` says whether more than a mark has changed. */
void mines_coach_moved(struct mines_coach *coach, bool opened, int64_t now);

/* Call for a different board. */
void mines_coach_reset(struct mines_coach *coach);

/* The hint key: first the numbers to look at, then the cell and the reason. */
void mines_coach_ask(struct mines_coach *coach);

/*
 * Starts what is wanted and takes in what is ready; returns when next to be called. *cursor is
 * where a hint should be near, and moves to the cell that a hint names.
 */
int64_t mines_coach_tick(struct mines_coach *coach, const struct mines_session *session,
                         int *cursor, int64_t now);

/* Adds the coach's mark and odds to the picture of a cell. */
void mines_coach_adorn(const struct mines_coach *coach, int cell, struct tile *tile);

/* Appends what the coach has to say, if anything. */
void mines_coach_write(const struct mines_coach *coach, const struct mines_game *game, int cursor,
                       struct buffer *text);

void mines_coach_free(struct mines_coach *coach);

#endif
