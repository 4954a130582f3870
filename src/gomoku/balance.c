/*
 * Candidates are drawn at random and judged in rounds. Each round keeps the best quarter for a
 * longer search, so most of the time goes to the few that are nearly level.
 */
#include "gomoku/balance.h"

#include <stdlib.h>

#include "base/rng.h"
#include "base/stopwatch.h"
#include "base/util.h"
#include "gomoku/rules.h"

enum {
    CANDIDATES = 64,
    KEPT_SHARE = 4,
    FIRST_NODES = 2000, /* for each candidate in the first round */
    CHOICE_NODES = 200000,
    SPREAD = 3,    /* lines from the middle of an offer to each of its stones */
    LEVEL = 60,    /* a smaller score favours neither colour */
    PRO_WHIM = 40, /* the largest random bonus for a stone */
    PRO_REACH = 4, /* lines from the centre */
};

struct judge {
    struct engine *engine;
    const atomic_bool *cancel;
    int64_t deadline;
    int64_t nodes; /* that are left */
    struct rng rng;
};

struct candidate {
    struct swap2_turn turn;
    int handicap; /* added to its cost */
    int cost;
};

static struct judge judge_for(struct engine *engine, const struct engine_limits *limits)
{
    const int most = limits->think_ms > 0 ? limits->think_ms : ENGINE_THINK_MS_DEFAULT;
    const int ms = limits->target_ms > 0 ? min_int(limits->target_ms, most) : most;

    return (struct judge){ engine, limits->cancel, now_ms() + ms,
                           limits->nodes > 0 ? limits->nodes : INT64_MAX,
                           rng_seeded(limits->seed) };
}

static bool is_spent(const struct judge *judge)
{
    return judge->nodes <= 0 || now_ms() >= judge->deadline ||
           (judge->cancel && atomic_load(judge->cancel));
}

static struct engine_result search(struct judge *judge, const struct gomoku_board *board,
                                   enum stone side, int64_t nodes)
{
    const struct engine_limits limits = {
        .strength = GOMOKU_STRENGTHS,
        .think_ms = max_int((int)(judge->deadline - now_ms()), 1),
        .nodes = sooner(nodes, judge->nodes),
        .steady = true,
        .cancel = judge->cancel,
    };
    struct engine_result result = { .score = 0 };

    engine_think(judge->engine, board, side, &limits, &result);
    judge->nodes -= result.nodes;
    return result;
}

/* The score of the side that moves after the turn's stones. */
static int score_after(struct judge *judge, struct gomoku_board board, enum stone side,
                       const struct swap2_turn *turn, int64_t nodes)
{
    for (int i = 0; i < turn->count; i++, side = stone_other(side))
        gomoku_board_set(&board, turn->stones[i], side);
    return search(judge, &board, side, nodes).score;
}

/* The candidate after which the game is most level, or if not `level`, worst for the other side. */
static struct swap2_turn select_turn(struct judge *judge, const struct gomoku_board *board,
                                     enum stone side, struct candidate *candidates, int count,
                                     bool level)
{
    for (int64_t nodes = FIRST_NODES; count > 1; nodes *= KEPT_SHARE, count /= KEPT_SHARE) {
        for (int i = 0; i < count; i++) {
            struct candidate next = candidates[i];
            const int score = score_after(judge, *board, side, &next.turn, nodes);
            int at = i;

            if (is_spent(judge))
                return candidates[0].turn;
            next.cost = (level ? abs(score) : score) + next.handicap;
            for (; at > 0 && candidates[at - 1].cost > next.cost; at--)
                candidates[at] = candidates[at - 1];
            candidates[at] = next;
        }
    }
    return candidates[0].turn;
}

static struct gomoku_point point_near(struct rng *rng, struct gomoku_point middle, int lines)
{
    middle.x += rng_below(rng, 2 * lines + 1) - lines;
    middle.y += rng_below(rng, 2 * lines + 1) - lines;
    return middle;
}

static bool on_edge(const struct gomoku_board *board, struct gomoku_point point)
{
    return point.x % (board->size - 1) == 0 || point.y % (board->size - 1) == 0;
}

/* A loose group, anywhere: near an edge Black's extra stone counts for less. */
static struct swap2_turn random_turn(struct rng *rng, struct gomoku_board board, enum stone side,
                                     int count)
{
    const struct gomoku_point middle =
        point_near(rng, gomoku_board_centre(&board), max_int(board.size / 2 - SPREAD, 0));
    struct swap2_turn turn = { 0 };

    while (turn.count < count) {
        const struct gomoku_point point = point_near(rng, middle, SPREAD);

        if (gomoku_judge(&board, side, point) == RULING_LEGAL && !on_edge(&board, point)) {
            gomoku_board_set(&board, point, side);
            turn.stones[turn.count++] = point;
            side = stone_other(side);
        }
    }
    return turn;
}

static struct swap2_turn offer(struct judge *judge, const struct gomoku_board *board,
                               enum stone side, int count)
{
    struct candidate candidates[CANDIDATES];

    for (int i = 0; i < CANDIDATES; i++)
        candidates[i] = (struct candidate){ .turn = random_turn(&judge->rng, *board, side, count) };
    return select_turn(judge, board, side, candidates, CANDIDATES, true);
}

struct swap2_turn balance_offer(struct engine *engine, const struct gomoku_board *board,
                                enum stone side, int count, const struct engine_limits *limits)
{
    struct judge judge = judge_for(engine, limits);

    return offer(&judge, board, side, count);
}

struct swap2_turn balance_swap2(struct engine *engine, const struct gomoku_board *board,
                                const struct engine_limits *limits)
{
    const int stones = board->size * board->size - gomoku_board_count(board, STONE_NONE);
    struct judge judge = judge_for(engine, limits);
    struct judge hasty = judge;

    if (stones == 0)
        return offer(&judge, board, STONE_BLACK, SWAP2_STONES_MAX);
    hasty.deadline -= (judge.deadline - now_ms()) / 2; /* the rest is for two more stones */
    judge.nodes = hasty.nodes = judge.nodes - judge.nodes / 2;

    const struct engine_result white = search(&hasty, board, STONE_WHITE, CHOICE_NODES);

    /* A level offer may be one that its maker has studied, and two more stones undo that. */
    if (stones == SWAP2_STONES_MAX && abs(white.score) < LEVEL && rng_below(&judge.rng, 2))
        return offer(&judge, board, STONE_WHITE, 2);
    return (struct swap2_turn){ .count = white.score >= 0, .stones = { white.move } };
}

bool balance_pro(struct engine *engine, const struct gomoku_board *board,
                 const struct engine_limits *limits, struct gomoku_point *move)
{
    const int stones = board->size * board->size - gomoku_board_count(board, STONE_NONE);
    const struct gomoku_point centre = gomoku_board_centre(board);
    struct judge judge = judge_for(engine, limits);
    struct candidate candidates[(2 * PRO_REACH + 1) * (2 * PRO_REACH + 1)];
    int count = 0;

    for (int y = centre.y - PRO_REACH; y <= centre.y + PRO_REACH; y++) {
        for (struct gomoku_point point = { centre.x - PRO_REACH, y };
             point.x <= centre.x + PRO_REACH; point.x++) {
            if (gomoku_judge(board, STONE_BLACK, point) == RULING_LEGAL &&
                gomoku_opening_allows(OPENING_PRO, board, stones, point))
                candidates[count++] =
                    (struct candidate){ .turn = { 1, { point } },
                                        .handicap = rng_below(&judge.rng, PRO_WHIM) };
        }
    }
    if (count > 0)
        *move = select_turn(&judge, board, STONE_BLACK, candidates, count, false).stones[0];
    return count > 0;
}
