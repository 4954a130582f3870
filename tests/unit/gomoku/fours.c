/* The top strength sees every win by fours, for either side. FOURS_GAMES sets how many games. */
#include <stdlib.h>

#include "gomoku/coach/coach.h"
#include "support/test.h"
#include "tools/opening.h"

enum { PLAYED_NODES = 400, TESTED_NODES = 100000, REFERENCE_FOURS = 3000, LINE = 5 };

static const struct gomoku_point steps[] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } };

/* The reference. It shares only the board and the rules with the engine. */

static bool makes_five(struct gomoku_board *board, struct gomoku_point point, enum stone side)
{
    struct gomoku_win win;

    board->stones[point.y][point.x] = side;

    const bool five = gomoku_win_at(board, point, &win);
    board->stones[point.y][point.x] = STONE_NONE;
    return five;
}

/* Lists the empty points of every five in a line that hold `stones` of `side` and no other. */
static int points_of(struct gomoku_board *board, enum stone side, int stones,
                     struct gomoku_point *points)
{
    bool listed[GOMOKU_SIZE_MAX][GOMOKU_SIZE_MAX] = { { false } };
    int count = 0;

    for (int i = 0; i < board->size * board->size * 4; i++) {
        const struct gomoku_point step = steps[i % 4];
        const int x = i / 4 % board->size, y = i / 4 / board->size;
        int own = 0, empty = 0;

        if (!gomoku_board_contains(board, (struct gomoku_point){ x + 4 * step.x, y + 4 * step.y }))
            continue;
        for (int k = 0; k < LINE; k++) {
            own += board->stones[y + k * step.y][x + k * step.x] == side;
            empty += board->stones[y + k * step.y][x + k * step.x] == STONE_NONE;
        }
        for (int k = 0; k < LINE && own == stones && own + empty == LINE; k++) {
            const struct gomoku_point at = { x + k * step.x, y + k * step.y };

            if (board->stones[at.y][at.x] == STONE_NONE && !listed[at.y][at.x]) {
                listed[at.y][at.x] = true;
                points[count++] = at;
            }
        }
    }
    return count;
}

static bool find_five(struct gomoku_board *board, enum stone side, struct gomoku_point *point)
{
    struct gomoku_point points[GOMOKU_POINTS_MAX];

    for (int i = points_of(board, side, LINE - 1, points); i-- > 0;) {
        *point = points[i];
        if (makes_five(board, *point, side))
            return true;
    }
    return false;
}

/* Tries every four in every order, until `budget` of them have been played. */
static bool fours_win(struct gomoku_board *board, enum stone side, int *budget)
{
    const enum stone other = stone_other(side);
    struct gomoku_point points[GOMOKU_POINTS_MAX], block, counter;
    bool wins = find_five(board, side, &block);

    for (int i = points_of(board, side, LINE - 2, points); i-- > 0 && !wins && *budget > 0;) {
        const struct gomoku_point four = points[i];

        if (gomoku_judge(board, side, four) != RULING_LEGAL)
            continue;
        --*budget;
        board->stones[four.y][four.x] = side;
        if (!find_five(board, other, &counter) && find_five(board, side, &block)) {
            wins = gomoku_judge(board, other, block) != RULING_LEGAL;
            board->stones[block.y][block.x] = other;
            wins = wins || fours_win(board, side, budget);
            board->stones[block.y][block.x] = STONE_NONE;
        }
        board->stones[four.y][four.x] = STONE_NONE;
    }
    return wins;
}

static int unfinished;

static bool mover_wins_by_fours(struct gomoku_game game)
{
    int budget = getenv("FOURS_GAMES") ? 10 * REFERENCE_FOURS : REFERENCE_FOURS;
    const bool wins = game.result == RESULT_NONE && fours_win(&game.board, game.turn, &budget);

    unfinished += !wins && budget <= 0;
    return wins;
}

/* The tests */

static struct engine_result think(struct engine *engine, const struct gomoku_game *game,
                                  int64_t nodes, int depth)
{
    const struct engine_limits limits = { .strength = GOMOKU_STRENGTHS,
                                          .nodes = nodes,
                                          .depth = depth };
    struct engine_result result;

    engine_forget(engine);
    assert_true(engine_think(engine, &game->board, game->turn, &limits, &result));
    return result;
}

static void keep_ranking(void *context, const struct engine_ranking *ranking)
{
    *(struct engine_ranking *)context = *ranking;
}

/* The best moves differ and are in order, their lines are legal, and a win by fours comes first. */
static void check_ranking(struct engine *engine, const struct gomoku_game *game, bool wins)
{
    struct engine_ranking ranking = { .count = 0 };
    const struct engine_limits limits = { .strength = GOMOKU_STRENGTHS,
                                          .nodes = INT32_MAX,
                                          .depth = 2,
                                          .steady = true,
                                          .ranks = 3,
                                          .report = keep_ranking,
                                          .context = &ranking };
    struct engine_result result;

    assert_true(engine_think(engine, &game->board, game->turn, &limits, &result));
    assert_true(ranking.count > 0 && (!wins || ranking.moves[0].decided_in > 0));
    for (int i = 0; i < ranking.count; i++) {
        const struct engine_result *move = &ranking.moves[i];
        struct gomoku_game played = *game;

        for (int k = 0; k < i; k++)
            assert_true(ranking.moves[k].score >= move->score &&
                        !gomoku_same_point(ranking.moves[k].move, move->move));
        for (int k = 0; k < move->line_length; k++)
            assert_int_equal(gomoku_play(&played, move->line[k]), RULING_LEGAL);
    }
}

/* The review sees the win, and advises no move that allows one unless the game is lost. */
static void check_review(struct gomoku_game game, bool wins)
{
    const struct coach_analysis analysis = coach_assess(&game, NULL);

    assert_true(!wins || analysis.winner == game.turn);
    assert_int_equal(gomoku_play(&game, analysis.line[0]), RULING_LEGAL);
    assert_true(!mover_wins_by_fours(game) || analysis.winner == game.turn);
}

/* A search one move deep must do. Returns whether the mover has a win by fours. */
static bool check(struct engine *engine, struct gomoku_game game)
{
    const struct engine_result result = think(engine, &game, TESTED_NODES, 1);
    const bool wins = mover_wins_by_fours(game);

    assert_true(!wins || result.decided_in > 0);
    check_ranking(engine, &game, wins);
    if (result.decided_in != 0 || engine_win_chance(result.score) < 1e-9)
        check_review(game, wins);
    assert_int_equal(gomoku_play(&game, result.move), RULING_LEGAL);
    assert_true(!mover_wins_by_fours(game) || engine_win_chance(result.score) < 1e-9);
    return wins;
}

static void no_win_by_fours_is_missed_or_allowed(void **state)
{
    const char *asked = getenv("FOURS_GAMES");
    const int games = asked ? (int)strtol(asked, NULL, 10) : 2 * RULE_COUNT;
    struct engine *engine = engine_new();
    struct rng rng = rng_seeded(1);
    int positions = 0, wins = 0;

    (void)state;
    for (int i = 0; i < games; i++) {
        const struct opening_terms terms = { .size = 15,
                                             .rule = i % RULE_COUNT,
                                             .stones = i % 2 * 40,
                                             .lead = 300,
                                             .nodes = PLAYED_NODES };
        struct gomoku_game game = opening_draw(&terms, engine, &rng).game;

        for (int move = 0; move < 60 && game.result == RESULT_NONE; move++, positions++) {
            const struct gomoku_point best = think(engine, &game, PLAYED_NODES, 0).move;

            wins += check(engine, game);
            gomoku_play(&game, rng_below(&rng, 8) ? best : opening_slip(&game, best, &rng));
        }
    }
    print_message("%d positions, %d won by fours, %d too large for the reference\n", positions,
                  wins, unfinished);
    assert_true(wins >= games);
    engine_free(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = { cmocka_unit_test(no_win_by_fours_is_missed_or_allowed) };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
