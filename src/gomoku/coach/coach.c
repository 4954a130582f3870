/*
 * The engine chooses the move and proves wins. Every other claim in a hint is read off the plain
 * board by the rules, so it holds under all three of them.
 */
#include "gomoku/coach/coach.h"

#include <stdlib.h>

#include "base/util.h"

enum { REACH = GOMOKU_FIVE - 1 }; /* from a stone to the far end of its five */

enum { REVIEW_NODES = 100000, REVIEW_FOURS_NODES = 3000000 };

/* Counts of fours and open threes. A line with a four is not counted as a three. */
struct threats {
    int fours, threes;
};

/* Whether playing `point` makes a five, and one that holds `through`. */
static bool makes_five(struct gomoku_board *board, enum stone colour, struct gomoku_point point,
                       struct gomoku_point through)
{
    struct gomoku_win win;

    if (gomoku_judge(board, colour, point) != RULING_LEGAL)
        return false;
    gomoku_board_set(board, point, colour);
    gomoku_win_at(board, point, &win);
    gomoku_board_set(board, point, STONE_NONE);
    return gomoku_win_contains(&win, through);
}

/* The first point that does not hold the colour of the stone at `from`; `sense` is 1 or -1. */
static struct gomoku_point past_run(const struct gomoku_board *board, struct gomoku_point from,
                                    struct gomoku_point step, int sense)
{
    const enum stone colour = gomoku_board_at(board, from);

    while (gomoku_board_at(board, from) == colour)
        from = gomoku_point_along(from, step, sense);
    return from;
}

/* Whether playing `point` makes an open four along `step` that includes `through`. */
static bool makes_open_four(struct gomoku_board *board, enum stone colour,
                            struct gomoku_point point, struct gomoku_point step,
                            struct gomoku_point through)
{
    if (gomoku_judge(board, colour, point) != RULING_LEGAL ||
        makes_five(board, colour, point, point))
        return false;
    gomoku_board_set(board, point, colour);

    const struct gomoku_point first = past_run(board, point, step, -1);
    const struct gomoku_point last = past_run(board, point, step, 1);
    const bool open = gomoku_same_point(gomoku_point_along(first, step, GOMOKU_FIVE), last) &&
                      makes_five(board, colour, first, through) &&
                      makes_five(board, colour, last, through);

    gomoku_board_set(board, point, STONE_NONE);
    return open;
}

/* The points at which `colour` could make five, and the ways to make an open four. */
static struct threats threats_anywhere(struct gomoku_board *board, enum stone colour)
{
    struct threats threats = { 0 };

    for (struct gomoku_point point = { 0, 0 }; point.y < board->size; point.y++) {
        for (point.x = 0; point.x < board->size; point.x++) {
            threats.fours += makes_five(board, colour, point, point);
            for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++)
                threats.threes +=
                    makes_open_four(board, colour, point, gomoku_steps[direction], point);
        }
    }
    return threats;
}

static struct threats threats_through(struct gomoku_board *board, struct gomoku_point stone)
{
    const enum stone colour = gomoku_board_at(board, stone);
    struct threats threats = { 0 };

    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        const struct gomoku_point step = gomoku_steps[direction];
        bool four = false;
        bool three = false;

        for (int distance = -REACH; distance <= REACH; distance++) {
            const struct gomoku_point point = gomoku_point_along(stone, step, distance);

            four |= makes_five(board, colour, point, stone);
            three |= makes_open_four(board, colour, point, step, stone);
        }
        threats.fours += four;
        threats.threes += three && !four;
    }
    return threats;
}

static enum coach_reason quiet_reason(const struct gomoku_game *game, double black_chance)
{
    static const double clear_lead = 0.7;
    const double chance = game->turn == STONE_BLACK ? black_chance : 1 - black_chance;

    if (gomoku_board_count(&game->board, STONE_NONE) == game->board.size * game->board.size)
        return COACH_REASON_OPENING;
    if (chance >= clear_lead)
        return COACH_REASON_QUIET_AHEAD;
    return chance <= 1 - clear_lead ? COACH_REASON_QUIET_BEHIND : COACH_REASON_QUIET_EVEN;
}

static enum coach_reason reason_for(const struct gomoku_game *game,
                                    const struct coach_analysis *analysis)
{
    const struct gomoku_point move = analysis->line[0];
    const enum stone other = stone_other(game->turn);
    struct gomoku_board board = game->board;

    if (makes_five(&board, game->turn, move, move))
        return COACH_REASON_FIVE;
    if (analysis->winner == game->turn)
        return COACH_REASON_WINS;

    const struct threats before = threats_anywhere(&board, other);
    gomoku_board_set(&board, move, game->turn);
    const struct threats after = threats_anywhere(&board, other);
    const struct threats made = threats_through(&board, move);

    if (before.fours > 0 && after.fours == 0)
        return COACH_REASON_STOPS_FOUR;
    if (analysis->winner == other)
        return COACH_REASON_HOLDS_OUT;
    if (before.threes > 0 && after.threes == 0)
        return COACH_REASON_STOPS_THREE;
    if (made.fours + made.threes > 1)
        return COACH_REASON_DOUBLE_THREAT;
    if (made.fours > 0)
        return COACH_REASON_FOUR;
    return made.threes > 0 ? COACH_REASON_THREE : quiet_reason(game, analysis->black_chance);
}

static void take_result(struct coach_analysis *analysis, const struct engine_result *result)
{
    const double chance = engine_win_chance(result->score);

    analysis->black_chance = analysis->turn == STONE_BLACK ? chance : 1 - chance;
    if (result->decided_in != 0) {
        analysis->winner = result->decided_in > 0 ? analysis->turn : stone_other(analysis->turn);
        analysis->moves = (abs(result->decided_in) + 1) / 2;
    }
    analysis->line[0] = result->move;
    analysis->line_length = max_int(result->line_length, 1);
    for (int i = 1; i < result->line_length; i++)
        analysis->line[i] = result->line[i];
}

static struct coach_analysis analyse(struct engine *engine, const struct gomoku_game *game,
                                     struct engine_limits limits)
{
    struct coach_analysis analysis = {
        .known = true,
        .turn = game->turn,
        .black_chance = 0.5,
        .winner = gomoku_winner(game->result),
    };
    struct engine_result result;

    limits.strength = GOMOKU_STRENGTHS;
    limits.steady = true;
    if (game->result == RESULT_NONE && gomoku_can_move(&game->board, game->turn) &&
        engine_think(engine, &game->board, game->turn, &limits, &result))
        take_result(&analysis, &result);
    if (analysis.winner != STONE_NONE)
        analysis.black_chance = analysis.winner == STONE_BLACK;
    return analysis;
}

bool coach_hint(struct engine *engine, const struct gomoku_game *game, int ms,
                const atomic_bool *cancel, struct coach_hint *hint)
{
    const struct engine_limits limits = { .think_ms = max_int(ms, 1), .cancel = cancel };
    const struct coach_analysis analysis = analyse(engine, game, limits);

    if (analysis.line_length == 0)
        return false;
    *hint = (struct coach_hint){ analysis.line[0], reason_for(game, &analysis), analysis.winner,
                                 analysis.moves };
    return true;
}

struct coach_analysis coach_assess(const struct gomoku_game *game, const atomic_bool *cancel)
{
    const struct engine_limits limits = { .nodes = REVIEW_NODES,
                                          .fours_nodes = REVIEW_FOURS_NODES,
                                          .cancel = cancel };
    struct engine *engine = engine_new();
    const struct coach_analysis analysis = analyse(engine, game, limits);

    engine_free(engine);
    return analysis;
}
