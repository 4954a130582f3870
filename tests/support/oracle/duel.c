#include "support/oracle/duel.h"

#include <stdlib.h>

#include "base/rng.h"
#include "base/stopwatch.h"
#include "gomoku/rules.h"

enum { OPENING_STONES = 5, OPENING_RADIUS = 3, LEVEL_SCORE = 25, JUDGE_STRENGTH = 4 };

static int run_from(const struct gomoku_board *board, struct gomoku_point point, int dx, int dy)
{
    enum stone colour = gomoku_board_at(board, point);
    int run = 0;

    do {
        run++;
        point = (struct gomoku_point){ point.x + dx, point.y + dy };
    } while (gomoku_board_at(board, point) == colour);
    return run;
}

bool duel_five_at(const struct gomoku_board *board, struct gomoku_point point)
{
    bool overline_wins = gomoku_overline_wins(board->rule, gomoku_board_at(board, point));

    for (int i = 0; i < GOMOKU_DIRECTIONS; i++) {
        struct gomoku_point step = gomoku_steps[i];
        int run =
            run_from(board, point, step.x, step.y) + run_from(board, point, -step.x, -step.y) - 1;

        if (run == GOMOKU_FIVE || (run > GOMOKU_FIVE && overline_wins))
            return true;
    }
    return false;
}

static void scatter(struct gomoku_board *board, int size, struct rng *rng)
{
    gomoku_board_init(board, size, RULE_FREESTYLE);
    for (int placed = 0; placed < OPENING_STONES;) {
        struct gomoku_point point = gomoku_board_centre(board);

        point.x += rng_below(rng, 2 * OPENING_RADIUS + 1) - OPENING_RADIUS;
        point.y += rng_below(rng, 2 * OPENING_RADIUS + 1) - OPENING_RADIUS;
        if (gomoku_board_at(board, point) == STONE_NONE)
            gomoku_board_set(board, point, placed++ % 2 ? STONE_WHITE : STONE_BLACK);
    }
}

struct gomoku_board duel_opening(int size, uint64_t seed)
{
    const struct engine_limits judge = { .strength = JUDGE_STRENGTH };
    struct engine *engine = engine_new();
    struct rng rng = rng_seeded(seed);
    struct engine_result result;
    struct gomoku_board board;

    do {
        scatter(&board, size, &rng);
        engine_think(engine, &board, STONE_WHITE, &judge, &result);
    } while (abs(result.score) > LEVEL_SCORE);
    engine_free(engine);
    return board;
}

void duel_play(struct gomoku_board board, enum stone to_move, enum stone colour,
               struct engine_limits first, struct engine_limits second, struct duel_tally *tally)
{
    struct engine *engine = engine_new();
    enum stone winner = STONE_NONE;
    struct engine_result result;

    for (enum stone side = to_move; winner == STONE_NONE; side = stone_other(side)) {
        int64_t start = now_ns();

        if (!engine_think(engine, &board, side, side == colour ? &first : &second, &result))
            break;

        int64_t taken = now_ns() - start;

        if (side == colour) {
            tally->nodes += result.nodes;
            tally->thinking_ns += taken;
            tally->slowest_ns = taken > tally->slowest_ns ? taken : tally->slowest_ns;
        }
        if (gomoku_judge(&board, side, result.move) != RULING_LEGAL)
            abort();
        gomoku_board_set(&board, result.move, side);
        if (duel_five_at(&board, result.move))
            winner = side;
    }
    engine_free(engine);
    tally->wins += winner == colour;
    tally->draws += winner == STONE_NONE;
    tally->losses += winner == stone_other(colour);
}

struct duel_tally duel_match(int size, int pairs, struct engine_limits first,
                             struct engine_limits second)
{
    struct duel_tally tally = { 0 };

    for (int pair = 1; pair <= pairs; pair++) {
        struct gomoku_board opening = duel_opening(size, (uint64_t)pair);

        first.seed = second.seed = (uint64_t)pair;
        duel_play(opening, STONE_WHITE, STONE_BLACK, first, second, &tally);
        duel_play(opening, STONE_WHITE, STONE_WHITE, first, second, &tally);
    }
    return tally;
}

double duel_percent(const struct duel_tally *tally)
{
    return 100 * (tally->wins + tally->draws / 2.0) / (tally->wins + tally->draws + tally->losses);
}
