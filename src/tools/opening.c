#include "tools/opening.h"

#include <stdlib.h>

#include "base/util.h"

enum {
    STONES_MIN = 2,
    STONES_MAX = 7,
    RADIUS_MIN = 2,
    RADIUS_MAX = 4,
    MARGIN = 2,      /* between the edge and the middle of a scattering */
    GLANCE_PART = 8, /* most scatterings are thrown out by a search this much shorter */
    SLIP_REACH = 2,
    TRIES_PER_STONE = 3,
};

static struct opening scatter(const struct opening_terms *terms, struct rng *rng)
{
    struct opening opening = { .game.turn = STONE_BLACK };
    int stones = STONES_MIN + rng_below(rng, STONES_MAX - STONES_MIN + 1);
    int radius = RADIUS_MIN + rng_below(rng, RADIUS_MAX - RADIUS_MIN + 1);
    int left = MARGIN + rng_below(rng, terms->size - 2 * MARGIN) - radius;
    int top = MARGIN + rng_below(rng, terms->size - 2 * MARGIN) - radius;

    gomoku_board_init(&opening.game.board, terms->size, terms->rule);
    while (opening.count < stones) {
        struct gomoku_point point = { .x = left + rng_below(rng, 2 * radius + 1) };

        point.y = top + rng_below(rng, 2 * radius + 1);
        if (gomoku_play(&opening.game, point) == RULING_LEGAL)
            opening.moves[opening.count++] = point;
    }
    return opening;
}

static struct engine_result think(const struct gomoku_game *game, struct engine *judge,
                                  int64_t nodes)
{
    struct engine_limits limits = { .strength = GOMOKU_STRENGTHS, .nodes = nodes, .steady = true };
    struct engine_result result = { .score = 0 };

    engine_think(judge, &game->board, game->turn, &limits, &result);
    return result;
}

struct gomoku_point opening_slip(const struct gomoku_game *game, struct gomoku_point best,
                                 struct rng *rng)
{
    struct gomoku_point point = best;

    point.x += rng_below(rng, 2 * SLIP_REACH + 1) - SLIP_REACH;
    point.y += rng_below(rng, 2 * SLIP_REACH + 1) - SLIP_REACH;
    return gomoku_check(game, point) == RULING_LEGAL ? point : best;
}

static void cut_to(struct opening *opening, int count)
{
    const struct gomoku_board board = opening->game.board;

    opening->game = (struct gomoku_game){ .turn = STONE_BLACK };
    gomoku_board_init(&opening->game.board, board.size, board.rule);
    for (opening->count = 0; opening->count < count; opening->count++)
        gomoku_play(&opening->game, opening->moves[opening->count]);
}

/* Plays quick moves, in which a side that is well ahead slips, and takes back those that decide. */
static bool play_on(struct opening *opening, const struct opening_terms *terms,
                    struct engine *judge, struct rng *rng)
{
    const int scattered = opening->count;

    for (int tries = 0; opening->count < terms->stones; tries++) {
        struct engine_result result = think(&opening->game, judge, 1 + terms->nodes / GLANCE_PART);

        if (tries > TRIES_PER_STONE * terms->stones)
            return false;
        if (abs(result.score) > 3 * terms->lead) {
            cut_to(opening, max_int(opening->count - 1 - rng_below(rng, 4), scattered));
            continue;
        }
        if (result.score > terms->lead && rng_below(rng, 2))
            result.move = opening_slip(&opening->game, result.move, rng);
        if (gomoku_play(&opening->game, result.move) != RULING_LEGAL)
            return false;
        opening->moves[opening->count++] = result.move;
    }
    return opening->game.result == RESULT_NONE;
}

struct opening opening_draw(const struct opening_terms *terms, struct engine *judge,
                            struct rng *rng)
{
    const int64_t glance = 1 + terms->nodes / GLANCE_PART;

    for (;;) {
        struct opening opening = scatter(terms, rng);

        if (abs(think(&opening.game, judge, glance).score) <= 2 * terms->lead &&
            play_on(&opening, terms, judge, rng) &&
            abs(think(&opening.game, judge, terms->nodes).score) <= terms->lead)
            return opening;
    }
}
