#include "tools/sideline.h"

#include "base/stopwatch.h"
#include "gomoku/engine/search.h"

enum {
    TRIES = 8,
    NEAR_SCORE = 300,
    /* The chances in a hundred that the policy's next choice is passed over. */
    PASS_EARLY = 40,
    PASS_LAST = 70,
};

static int draw_move(struct search *search, int pass, struct rng *rng)
{
    const struct position *position = &search->position;
    const struct policy_scene scene = policy_scene(position, search_estimate(search).score);
    struct picker *picker = &search->frames[0].picker;
    int cell = NO_CELL;

    picker_list(position, &picker->list);
    picker_start(picker, &scene, &search->history, NO_CELL, true);
    do {
        const struct pick pick = picker_next(picker, false);

        if (pick.cell == NO_CELL)
            break;
        cell = pick.cell;
    } while (rng_below(rng, 100) < pass);
    return cell;
}

static bool is_over(struct search *search)
{
    return moves_none(&search->position) || search_settled(search);
}

/* Plays `length` moves, and the block if the last is a four. False if that settles the game. */
static bool wander(struct search *search, int length, struct rng *rng)
{
    const struct position *position = &search->position;

    while (!is_over(search)) {
        if (position->threats[!position->side][THREAT_FIVE])
            search_play(search, moves_first(position, !position->side, THREAT_FIVE));
        else if (position->ply < length)
            search_play(
                search,
                draw_move(search, position->ply + 1 < length ? PASS_EARLY : PASS_LAST, rng));
        else
            return position->ply <= SIDELINE_MOVES_MAX;
    }
    return false;
}

struct sideline sideline_draw(const struct gomoku_game *game, int score, struct rng *rng)
{
    static struct search search;
    const struct search_limits limits = { .nodes = INT64_MAX, .deadline = NEVER };
    const struct position *position = &search.position;
    struct sideline line = { .count = 0 };

    position_set(&search.position, &game->board, game->turn);
    search_begin(&search, &limits, NULL);
    for (int try = 0; try < TRIES && !line.count; try++) {
        while (position->ply > 0)
            search_undo(&search);
        if (wander(&search, 1 + rng_below(rng, SIDELINE_MOVES_MAX - 1), rng) &&
            abs(search_estimate(&search).score - (position->ply % 2 ? -score : score)) <=
                NEAR_SCORE)
            line.count = position->ply;
    }
    for (int i = 0; i < line.count; i++)
        line.moves[i] = cell_point(position_move_ago(position, line.count - i));
    return line;
}
