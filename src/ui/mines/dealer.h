/*
 * Deals new games. A board that needs no guess is searched for in the background, and the player's
 * moves are queued until it is found.
 */
#ifndef UI_MINES_DEALER_H
#define UI_MINES_DEALER_H

#include "base/job.h"
#include "mines/session.h"
#include "ui/settings.h"

/* Start from { 0 }, with `level` and `size` set. */
struct dealer {
    enum mines_level level; /* of new games */
    struct mines_size size; /* of new games */
    struct job job;
    struct mines_move *queue;
    int queued, capacity;
    int played;  /* moves of the queue that have been handed back */
    int first;   /* the starting cell of the board that was last searched for */
    bool failed; /* no board was found, and the player is still to be told */
};

/* Replaces the session's game with a new one. `seed` may be NULL. */
void dealer_new_game(struct dealer *dealer, struct mines_session *session,
                     const struct settings *settings, const uint64_t *seed);

/* Replaces the session's game with an empty one, and starts the search for today's board. */
void dealer_daily(struct dealer *dealer, struct mines_session *session,
                  const struct settings *settings);

/* Replaces the session's game with one on a board from a file. */
void dealer_load(struct dealer *dealer, struct mines_session *session,
                 const struct settings *settings, const struct mines_position *board);

/* Makes later games this size, unless it is one that only a file can have. */
void dealer_adopt_size(struct dealer *dealer, struct mines_size size);

/* Queues a move that has to wait for the board, starting the search. False if it need not wait. */
bool dealer_hold(struct dealer *dealer, const struct mines_session *session,
                 struct mines_move move);

/* Gives the session its board if the search has found one, or sets `failed` if it gave up. */
void dealer_collect(struct dealer *dealer, struct mines_session *session);

/* Hands back the next queued move, once the board is there. False if there is none. */
bool dealer_next_move(struct dealer *dealer, struct mines_move *move);

/* Cancels the search, and drops the queue. */
void dealer_stop(struct dealer *dealer);

void dealer_free(struct dealer *dealer);

#endif
