/* An engine at work in the background: on the computer's move, a hint or a step of a review. */
#ifndef UI_GOMOKU_THINKER_H
#define UI_GOMOKU_THINKER_H

#include "base/job.h"
#include "gomoku/coach/coach.h"
#include "gomoku/endgame.h"
#include "gomoku/session.h"

/* Start from { 0 }. */
struct thinker {
    struct job job;
    struct engine *engine; /* used by the job's thread alone */
};

/* Only the part that was asked for is filled in. */
struct thought {
    struct gomoku_point reply;
    struct endgame_judgement judgement; /* of the move replied to; unsettled outside an endgame */
    bool hinted;
    struct coach_hint hint;
    struct coach_analysis analysis;
};

/* Each drops the question before it. */
void thinker_ask_reply(struct thinker *thinker, const struct gomoku_session *session, int think_ms);
void thinker_ask_hint(struct thinker *thinker, const struct gomoku_game *game);
void thinker_ask_analysis(struct thinker *thinker, const struct gomoku_game *game);

/* False until the thought is ready, and after thinker_stop(). */
bool thinker_answer(struct thinker *thinker, struct thought *thought);

void thinker_stop(struct thinker *thinker);
void thinker_free(struct thinker *thinker);

#endif
