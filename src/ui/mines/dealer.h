/* Deals new games. A board that needs no guess is searched for in the background. */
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
    int first;  /* the starting cell of the board that was last searched for */
    bool daily; /* that board is the daily one, which no click has asked for */
};

enum deal_outcome { DEAL_NONE, DEAL_FOUND, DEAL_FAILED };

/* Replaces the session's game with a new one. `seed` may be NULL. */
void dealer_new_game(struct dealer *dealer, struct mines_session *session,
                     const struct settings *settings, const uint64_t *seed);

/* Replaces the session's game with an empty one, and starts the search for a day's board. */
void dealer_daily(struct dealer *dealer, struct mines_session *session,
                  const struct settings *settings, enum mines_level level, int day);

/* Replaces the session's game with one on a board from a file. */
void dealer_load(struct dealer *dealer, struct mines_session *session,
                 const struct settings *settings, const struct mines_position *board);

/* Makes later games this size, unless it is one that only a file can have. */
void dealer_adopt_size(struct dealer *dealer, struct mines_size size);

/* Starts the search for a board that needs no guess once the cell `first` is opened. */
void dealer_search(struct dealer *dealer, const struct mines_session *session, int first);

bool dealer_searching(const struct dealer *dealer);

/* Ends a search that has finished, and gives the session its board if one was found. */
enum deal_outcome dealer_collect(struct dealer *dealer, struct mines_session *session);

void dealer_stop(struct dealer *dealer);
void dealer_free(struct dealer *dealer);

#endif
