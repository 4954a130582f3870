/* The moves of one node of the search, handed out best first. */
#ifndef GOMOKU_ENGINE_PICKER_H
#define GOMOKU_ENGINE_PICKER_H

#include "gomoku/engine/policy.h"

/* The history and counter-move heuristics, which adjust the policy's ratings during one search. */
struct move_history {
    int16_t merits[SIDE_COUNT][GRID_CELLS];  /* rises when a move cuts off, else falls */
    int16_t replies[SIDE_COUNT][GRID_CELLS]; /* by a move: its last refutation */
};

struct pick {
    int cell; /* NO_CELL when there are no more */
    int gap;  /* how far its rating is behind the best, in units of 1 / WEIGHT_ONE */
};

/* Put the moves in `list`, and call picker_start(). */
struct picker {
    struct move_list list;
    int ratings[GOMOKU_POINTS_MAX]; /* of the list, by policy_glance(); INT_MIN once queued */
    int queue[GOMOKU_POINTS_MAX]; /* a rating and a cell in each; at first only the likely moves */
    int queued, taken;
    int best; /* rating */
};

/* Lists the moves worth trying. True if every other move is sure to lose at least as quickly. */
bool picker_list(const struct position *position, struct move_list *list);

/* `killer` refuted a sibling position, or is NO_CELL. `use_traits` adds policy_refine(). */
void picker_start(struct picker *picker, const struct policy_scene *scene,
                  const struct move_history *history, int killer, bool use_traits);

/* The unlikely moves come last, and only if `all` is true. */
struct pick picker_next(struct picker *picker, bool all);

/* Updates the history after a search `moves` deep: `cell` cut off, and earlier picks did not. */
void picker_reward(const struct picker *picker, struct move_history *history,
                   const struct position *position, int cell, int moves);

#endif
