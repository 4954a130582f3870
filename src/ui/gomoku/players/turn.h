/* What both kinds of player need for a turn: its time, and its commands if it has several. */
#ifndef UI_GOMOKU_PLAYERS_TURN_H
#define UI_GOMOKU_PLAYERS_TURN_H

#include "gomoku/balance.h"
#include "gomoku/session.h"

/* The colour of the local player's opponent. */
enum stone turn_colour(const struct gomoku_session *session);

/* The times for that player's turn: `think_ms` at most, and less if its clock needs it. */
struct engine_limits turn_limits(const struct gomoku_session *session, int think_ms, int64_t now);

/* The commands that are left of a turn. Start from { 0 }. */
struct turn_plan {
    struct gomoku_command commands[SWAP2_STONES_MAX];
    int count, next;
    struct gomoku_board board; /* the position that the next one is for */
    int chosen;
};

/* The stones of `turn`, after the choice that they stand for if one is due. */
struct turn_plan turn_plan(const struct gomoku_session *session, const struct swap2_turn *turn);

/* False if the plan is used up, or the game has not gone by it. */
bool turn_plan_take(struct turn_plan *plan, const struct gomoku_session *session,
                    struct gomoku_command *command);

#endif
