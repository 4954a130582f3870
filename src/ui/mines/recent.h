/* The best time and the last games of one kind of board, read from the history in the background.
 */
#ifndef UI_MINES_RECENT_H
#define UI_MINES_RECENT_H

#include "base/job.h"
#include "mines/session.h"
#include "mines/stats/history.h"

enum { RECENT_GAMES_MAX = 10 };

struct recent_summary {
    struct mines_size size;
    bool no_guess;
    int writes;   /* the recorder's count of them when the history was read */
    bool known;   /* if not, the members below are 0 */
    int64_t best; /* in milliseconds; 0 if there is none */
    int played, wins;
    struct history_game games[RECENT_GAMES_MAX]; /* newest first */
    int count;
};

/* Start from { 0 }. */
struct recent {
    struct job job;
    struct recent_summary summary;
};

/* Keeps the summary up to date with the session's kind of board, and with the count of writes. */
void recent_tick(struct recent *recent, const struct mines_session *session, int writes);

void recent_free(struct recent *recent);

#endif
