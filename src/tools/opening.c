#include "tools/opening.h"

#include <stdlib.h>

enum {
    STONES_MIN = 2,
    RADIUS_MIN = 2,
    RADIUS_MAX = 4,
    MARGIN = 2,      /* between the edge and the middle of a scattering */
    GLANCE_PART = 8, /* most scatterings are thrown out by a search this much shorter */
};

static struct opening scatter(const struct opening_terms *terms, struct rng *rng)
{
    struct opening opening = { .game.turn = STONE_BLACK };
    int stones = STONES_MIN + rng_below(rng, OPENING_STONES_MAX - STONES_MIN + 1);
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

static int lead_in(const struct gomoku_game *game, struct engine *judge, int64_t nodes)
{
    struct engine_limits limits = { .strength = GOMOKU_STRENGTHS, .nodes = nodes, .steady = true };
    struct engine_result result;

    engine_think(judge, &game->board, game->turn, &limits, &result);
    return abs(result.score);
}

struct opening opening_draw(const struct opening_terms *terms, struct engine *judge,
                            struct rng *rng)
{
    for (;;) {
        struct opening opening = scatter(terms, rng);

        if (lead_in(&opening.game, judge, 1 + terms->nodes / GLANCE_PART) <= 2 * terms->lead &&
            lead_in(&opening.game, judge, terms->nodes) <= terms->lead)
            return opening;
    }
}
