/* The moves of one node of the search, handed out best first. */
#ifndef GOMOKU_ENGINE_PICKER_H
#define GOMOKU_ENGINE_PICKER_H

#include "gomoku/engine/policy.h"

/* What one search has found to work, to sharpen the policy with. */
struct move_history {
    int16_t merits[SIDE_COUNT][GRID_CELLS];  /* rises when a move refutes, falls when it fails to */
    int16_t replies[SIDE_COUNT][GRID_CELLS]; /* by a move: the reply that last refuted it */
};

struct pick {
    int cell; /* NO_CELL when there are no more */
    int gap;  /* how far its rating is behind the best, in units of 1 / WEIGHT_ONE */
};

/* Put the moves in `list`, and call picker_start(). */
struct picker {
    struct move_list list;
    int ratings[GOMOKU_POINTS_MAX]; /* of the list, at a glance; INT_MIN once queued */
    int queue[GOMOKU_POINTS_MAX]; /* a rating and a cell in each; at first only the likely moves */
    int queued, taken;
    int best; /* rating */
};

/* Lists the moves worth trying. True if all others are sure to lose, and no later than these. */
bool picker_list(const struct position *position, struct move_list *list);

/* `killer` refuted a neighbouring position, or is NO_CELL. Traits count if `careful`. */
void picker_start(struct picker *picker, const struct policy_scene *scene,
                  const struct move_history *history, int killer, bool careful);

/* The unlikely moves come last, and only if `all` is true. */
struct pick picker_next(struct picker *picker, bool all);

/* Learns that `cell` refuted the position, in a search so many moves deep, and earlier picks not.
 */
void picker_reward(const struct picker *picker, struct move_history *history,
                   const struct position *position, int cell, int moves);

#endif
