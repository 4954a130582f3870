/* A board that needs no guess, found in the background while the player's moves wait in line. */
#ifndef UI_MINES_DEALER_H
#define UI_MINES_DEALER_H

#include "base/job.h"
#include "mines/game.h"
#include "mines/generate.h"

/* Start from { 0 }. */
struct dealer {
    struct job job;
    struct mines_move *queue;
    int queued, capacity;
    bool failed; /* no board was found, and the player is still to be told */
};

struct deal {
    struct generate_request request;
    bool daily;
    bool found;
    struct mines_field field;
};

void dealer_start(struct dealer *dealer, struct generate_request request, bool daily);
void dealer_queue(struct dealer *dealer, struct mines_move move);

/* NULL until it is ready; then the caller's, to give to deal_free(). */
struct deal *dealer_take(struct dealer *dealer);
void deal_free(void *deal);

/* Forgets the board and the queue. */
void dealer_stop(struct dealer *dealer);
void dealer_free(struct dealer *dealer);

#endif
