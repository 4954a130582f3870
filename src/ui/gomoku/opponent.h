/* The computer's turn, thought out in the background. */
#ifndef UI_GOMOKU_OPPONENT_H
#define UI_GOMOKU_OPPONENT_H

#include "base/job.h"
#include "gomoku/endgame.h"
#include "gomoku/session.h"

/* Start from { 0 }. */
struct opponent {
    struct job job;
    struct engine *engine; /* used by the job's thread alone */
    int64_t since;         /* when it began to think */
};

struct reply {
    struct gomoku_point move;
    struct endgame_judgement judgement; /* of the player's move; unsettled outside an endgame */
};

void opponent_think(struct opponent *opponent, const struct gomoku_session *session, int think_ms,
                    int64_t now);

/* False until the reply is ready, and after opponent_stop(). */
bool opponent_reply(struct opponent *opponent, struct reply *reply);

void opponent_stop(struct opponent *opponent);
void opponent_free(struct opponent *opponent);

#endif
