/* The rule that decides what a game of Minesweeper counts for. */
#ifndef MINES_STATS_CREDIT_H
#define MINES_STATS_CREDIT_H

#include "mines/session.h"
#include "mines/stats/history.h"

struct mines_credit {
    bool played; /* counts towards the win rate, and ends the streak unless it is `won` */
    bool won;    /* adds to the wins and the streak */
    bool timed;  /* counts towards the best and mean times, and may enter a top ten */
};

/* The facts that the history keeps of a game, with a fresh tag. An unfinished one is abandoned. */
struct history_game mines_credit_facts(const struct mines_session *session, int64_t now,
                                       int64_t date);

/* `repeated` says that the game is on a daily board that has been played before. */
struct mines_credit mines_credit_of(const struct history_game *game, bool repeated);

#endif
