/* A selection sort, one step at a time: most nodes want only their first few moves. */
#include "gomoku/engine/picker.h"

#include <limits.h>
#include <stdlib.h>

#include "base/util.h"

/* Ratings are in units of 1 / WEIGHT_ONE. */
enum {
    MERIT_MAX = 8192,
    MERIT_PER_RATING = 11,
    MERIT_PER_MOVE = 33, /* times the square of the depth */
    REPLY_BONUS = 530,
    KILLER_BONUS = 250,
};

bool picker_list(const struct position *position, struct move_list *list)
{
    if (moves_forced(position, list) && list->count)
        return true;
    if (position_pressure(position) == PRESSURE_FORK && moves_against_four_three(position, list)) {
        if (!list->count) /* lost, but something must be played */
            moves_threats(position, !position->side, THREAT_FOUR_THREE, list);
        if (list->count)
            return position->rule != RULE_RENJU;
    }
    moves_generate(position, list);
    return position_pressure(position) == PRESSURE_THREE && position->rule != RULE_RENJU;
}

static int cell_of(int move)
{
    return (int)((unsigned)move % GRID_CELLS);
}

HOT(void, picker_start,
    (struct picker * picker, const struct policy_scene *scene, const struct move_history *history,
     int killer, bool use_traits),
    (picker, scene, history, killer, use_traits))
{
    const struct move_list *list = &picker->list;
    const int16_t *merits = history->merits[scene->position->side];
    const int reply = history->replies[scene->position->side][scene->last];
    const int least = policy_glance(scene, list, picker->ratings) - POLICY_LIKELY;
    const int count = list->count;
    int likely = 0;

    for (int i = 0; i < count; i++) {
        picker->queue[likely] = i;
        likely +=
            (picker->ratings[i] >= least) | (list->cells[i] == killer) | (list->cells[i] == reply);
    }
    if (use_traits)
        policy_refine(scene, list, picker->queue, likely, picker->ratings);
    picker->best = INT_MIN;
    picker->queued = likely;
    picker->taken = 0;
    for (int i = 0; i < likely; i++) {
        int *glance = &picker->ratings[picker->queue[i]];
        int cell = list->cells[picker->queue[i]];
        int rating = *glance + merits[cell] / MERIT_PER_RATING + (cell == reply) * REPLY_BONUS +
                     (cell == killer) * KILLER_BONUS;

        *glance = INT_MIN;
        picker->queue[i] = rating * GRID_CELLS + cell;
        picker->best = max_int(picker->best, rating);
    }
}

static void queue_the_rest(struct picker *picker)
{
    for (int i = 0; picker->queued < picker->list.count; i++)
        if (picker->ratings[i] != INT_MIN)
            picker->queue[picker->queued++] =
                min_int(picker->ratings[i], picker->best) * GRID_CELLS + picker->list.cells[i];
}

struct pick picker_next(struct picker *picker, bool all)
{
    if (picker->taken == picker->queued && all)
        queue_the_rest(picker);
    if (picker->taken == picker->queued)
        return (struct pick){ .cell = NO_CELL };

    int first = picker->taken++;
    int move = picker->queue[first];

    for (int i = first + 1; i < picker->queued; i++) {
        int other = picker->queue[i];

        picker->queue[i] = min_int(move, other);
        move = max_int(move, other);
    }
    picker->queue[first] = move;
    return (struct pick){ cell_of(move), picker->best - (move - cell_of(move)) / GRID_CELLS };
}

/* The nearer a merit is to MERIT_MAX or its negative, the less it moves towards that limit. */
static void update_merit(int16_t *merit, int by)
{
    *merit = (int16_t)(*merit + by - *merit * abs(by) / MERIT_MAX);
}

void picker_reward(const struct picker *picker, struct move_history *history,
                   const struct position *position, int cell, int moves)
{
    int16_t *merits = history->merits[position->side];
    int by = min_int(MERIT_PER_MOVE * moves * moves, MERIT_MAX / 4);

    update_merit(&merits[cell], by);
    for (int i = 0; i + 1 < picker->taken; i++)
        update_merit(&merits[cell_of(picker->queue[i])], -by);
    history->replies[position->side][position_move_ago(position, 1)] = (int16_t)cell;
}
