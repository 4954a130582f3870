/* What the manager has set by INFO, and the limits that follow for a move. Times are in ms. */
#ifndef GOMOKU_BRAIN_INFO_H
#define GOMOKU_BRAIN_INFO_H

#include "base/error.h"
#include "gomoku/engine/engine.h"

enum info_key {
    INFO_TIMEOUT_TURN,
    INFO_TIMEOUT_MATCH,
    INFO_TIME_LEFT,
    INFO_MAX_MEMORY,
    INFO_MAX_NODE,
    INFO_MAX_DEPTH,
    INFO_THREAD_NUM,
    INFO_RULE,
    INFO_KEYS,
};

enum { INFO_MEMORY_MIN = 5000000 }; /* bytes */

/* A plain value. Start from { 0 }. */
struct info {
    int64_t values[INFO_KEYS];
    bool given[INFO_KEYS];
    int64_t spent;      /* in this game */
    bool time_left_old; /* a move has been made since it was given */
};

/* An unknown key is ignored. False, with nothing changed, if the value makes no sense. */
bool info_set(struct info *info, const char *key, const char *value, struct error *error);

/* False while a value stands that cannot be met. */
bool info_check(const struct info *info, struct error *error);

/* Freestyle, if the rule is one that cannot be met. */
enum gomoku_rule info_rule(const struct info *info);

/* The game's clock is kept here too, for a manager that does not send time_left. */
void info_new_game(struct info *info);
void info_spend(struct info *info, int64_t time);

/* For a move that was asked for `waited` ago, on a board with so many empty points. */
struct engine_limits info_limits(const struct info *info, int empties, int64_t waited);

#endif
