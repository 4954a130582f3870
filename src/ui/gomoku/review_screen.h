/* Going through a game again, with the coach's view of each move. */
#ifndef UI_GOMOKU_REVIEW_SCREEN_H
#define UI_GOMOKU_REVIEW_SCREEN_H

#include "gomoku/session.h"
#include "ui/gomoku/thinker.h"
#include "ui/playback.h"

enum { REVIEW_LINE_SHOWN = 5 };

struct review {
    struct playback playback; /* a step for each move */
    struct gomoku_game start;
    struct gomoku_game game; /* after the moves that the playback has made */
    struct gomoku_point moves[GOMOKU_POINTS_MAX];
    struct coach_analysis positions[GOMOKU_POINTS_MAX + 1];
    int unknown;  /* the positions below this one are still to be analysed */
    bool steered; /* by the player, who is then not taken to the decisive move */
};

/* Stands at the game's end. Released with free(). */
struct review *review_new(const struct gomoku_session *session);

/* Brings `game` into line with the playback. */
void review_follow(struct review *review);

/* Plays on, and has the positions analysed, the last first. Returns when next to be called. */
int64_t review_tick(struct review *review, struct thinker *adviser, int64_t now);

struct coach_review review_view(const struct review *review);

/* What should have been played in place of the last move shown; NULL if that was good. */
const struct coach_analysis *review_better(const struct review *review);

void review_write_status(const struct review *review, struct buffer *text);

#endif
