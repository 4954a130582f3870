/* The best time and the last games of one category, read from the history in the background. */
#ifndef UI_MINES_RECENT_H
#define UI_MINES_RECENT_H

#include "base/job.h"
#include "ui/mines/recorder.h"

enum { RECENT_GAMES_MAX = 10 };

struct recent_summary {
    struct mines_category category;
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
    int games_written, revisions; /* the recorder's counts, as far as they have been followed */
};

/* Keeps the summary up to date with the session's category, and with what the recorder writes. */
void recent_tick(struct recent *recent, const struct mines_session *session,
                 const struct recorder *recorder);

void recent_free(struct recent *recent);

#endif
