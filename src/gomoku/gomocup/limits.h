/* What the manager has set by INFO, and the limits that follow for a move. Times are in ms. */
#ifndef GOMOKU_GOMOCUP_LIMITS_H
#define GOMOKU_GOMOCUP_LIMITS_H

#include "base/error.h"
#include "gomoku/engine/engine.h"

enum gomocup_limits_key {
    INFO_TIMEOUT_TURN,
    INFO_TIMEOUT_MATCH,
    INFO_TIME_LEFT,
    INFO_MAX_MEMORY,
    INFO_MAX_NODE,
    INFO_MAX_DEPTH,
    INFO_THREAD_NUM,
    INFO_RULE,
    INFO_TIME_INCREMENT,
    INFO_SHOW_DETAIL,
    INFO_KEYS,
};

enum { INFO_MEMORY_MIN = 5000000 }; /* bytes */

/* A plain value. Start from { 0 }. */
struct gomocup_limits {
    int64_t values[INFO_KEYS];
    bool given[INFO_KEYS];
    int64_t spent;      /* in this game */
    bool time_left_old; /* a move has been made since it was given */
};

/* An unknown key is ignored. An invalid value fails, and changes nothing. */
bool gomocup_limits_set(struct gomocup_limits *info, const char *key, const char *value,
                        struct error *error);

/* Fails while the rule or the memory limit is one that is not supported. */
bool gomocup_limits_check(const struct gomocup_limits *info, struct error *error);

/* The rule that was set, or freestyle if that is not supported. */
enum gomoku_rule gomocup_limits_rule(const struct gomocup_limits *info);

/* Restarts the game's clock, which is kept for a manager that does not send time_left. */
void gomocup_limits_new_game(struct gomocup_limits *info);

/* Takes a move's time off the game's clock. */
void gomocup_limits_spend(struct gomocup_limits *info, int64_t time);

/* The limits for a move that was asked for `waited` ago, with `empties` points left. */
struct engine_limits gomocup_limits_for_move(const struct gomocup_limits *info, int empties,
                                             int64_t waited);

#endif
