/* Exact five and Renju: in the rules, and in the engine. */
#include "base/rng.h"
#include "gomoku/engine/engine.h"
#include "gomoku/engine/moves.h"
#include "gomoku/engine/proof.h"
#include "support/fixture/stones.h"
#include "support/oracle/plain_renju.h"
#include "support/test.h"
#include "tools/forced_win.h"

enum { SIZE = 15, INSET = 3, NODES = 3000 };

/* A board, and the point that a test is about. */
struct diagram {
    struct gomoku_board board;
    struct gomoku_point star;
};

/* Rows of X, O, dots and a star, parted by slashes, and set in from the top left by `inset`. */
static struct diagram drawn_at(enum gomoku_rule rule, int size, int inset, const char *rows)
{
    struct gomoku_point at = { inset, inset };
    struct diagram diagram = { .star = at };

    gomoku_board_init(&diagram.board, size, rule);
    for (; *rows; rows++, at.x++) {
        if (*rows == '/')
            at = (struct gomoku_point){ inset - 1, at.y + 1 };
        else if (*rows == '*')
            diagram.star = at;
        else if (*rows != '.')
            gomoku_board_set(&diagram.board, at, *rows == 'X' ? STONE_BLACK : STONE_WHITE);
    }
    return diagram;
}

static struct diagram drawn(enum gomoku_rule rule, const char *rows)
{
    return drawn_at(rule, SIZE, INSET, rows);
}

static void each_rule_has_its_winning_rows(void **state)
{
    static const struct {
        enum gomoku_rule rule;
        enum stone mover;
        const char *rows;
        int marked;
    } cases[] = {
        { RULE_FREESTYLE, STONE_BLACK, "XXX*XX", 6 },
        { RULE_EXACT, STONE_BLACK, "XXX*XX", 0 },
        { RULE_EXACT, STONE_WHITE, "OOO*OO", 0 },
        { RULE_EXACT, STONE_BLACK, "X*XXXX/.X/.X/.X/.X", 5 },
        { RULE_RENJU, STONE_BLACK, "X*XXXX/.X/.X/.X/.X", 5 },
        { RULE_RENJU, STONE_WHITE, "OOO*OO", 6 },
        { RULE_RENJU, STONE_WHITE, "*OO/O/O", 0 },
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct diagram diagram = drawn(cases[i].rule, cases[i].rows);
        struct gomoku_game game = { .board = diagram.board, .turn = cases[i].mover };

        assert_int_equal(gomoku_play(&game, diagram.star), RULING_LEGAL);
        assert_int_equal(game.win.count, cases[i].marked);

        const struct gomoku_terms terms = { .board = game.board, .first = game.turn };

        assert_int_equal(gomoku_terms_playable(&terms, NULL), cases[i].marked == 0);
    }
    (void)state;
}

static void forbidden_points_have_their_reasons(void **state)
{
    static const struct {
        const char *rows;
        enum gomoku_ruling ruling;
    } cases[] = {
        { "XXX*XX", RULING_OVERLINE },
        { "*XXX/X/X/X", RULING_DOUBLE_FOUR },
        { "X.X*X.X", RULING_DOUBLE_FOUR },
        { "XX.*X.XX", RULING_DOUBLE_FOUR },
        { "XXX.*.XXX", RULING_DOUBLE_FOUR },
        { "*XX/X/X", RULING_DOUBLE_THREE },
        { "*.XX/X//X", RULING_DOUBLE_THREE },
        { "*XXX/XX/X.X", RULING_DOUBLE_THREE },
        { "*XXX", RULING_LEGAL },
        { "*XXX/X/X", RULING_LEGAL },
        { "O.*XX.O/..X/..X", RULING_LEGAL },                   /* no room for a straight four */
        { "X..*XX..X/...X/...X", RULING_LEGAL },               /* only for overlines */
        { "O.*XX/..X..X/..X..X/.....X", RULING_LEGAL },        /* only by a double four */
        { "O.*XX/..X..X/..X..X/.....X/.....X", RULING_LEGAL }, /* only by a five */
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct diagram diagram = drawn(RULE_RENJU, cases[i].rows);
        struct gomoku_game game = { .board = diagram.board, .turn = STONE_BLACK };

        if (gomoku_play(&game, diagram.star) != cases[i].ruling)
            fail_msg("%s is misjudged", cases[i].rows);
        assert_int_equal(game.turn == STONE_BLACK, gomoku_ruling_forbids(cases[i].ruling));
    }
    (void)state;
}

/* Up to `stones` of them, `black` per cent black, and no five. */
static struct gomoku_board scattered(struct rng *rng, enum gomoku_rule rule, int size, int stones,
                                     int black)
{
    struct gomoku_board board;
    struct gomoku_win win;

    gomoku_board_init(&board, size, rule);
    while (stones-- > 0) {
        const int i = rng_below(rng, size * size);
        const struct gomoku_point point = { i % size, i / size };

        if (gomoku_board_at(&board, point) != STONE_NONE)
            continue;
        gomoku_board_set(&board, point, rng_below(rng, 100) < black ? STONE_BLACK : STONE_WHITE);
        if (gomoku_win_at(&board, point, &win))
            gomoku_board_set(&board, point, STONE_NONE);
    }
    return board;
}

static void the_rules_and_the_engine_agree_with_the_definitions(void **state)
{
    static struct position position;
    struct rng rng = rng_seeded(1);
    int seen[RULING_DOUBLE_THREE + 1] = { 0 };
    struct move_list list;

    for (int round = 0; round < 600; round++) {
        const int size = 7 + round % 6;
        const struct gomoku_board board = scattered(&rng, RULE_RENJU, size, size * size / 3, 90);
        int listed = 0;

        position_set(&position, &board, STONE_BLACK);
        moves_all(&position, &list);
        for (int i = 0; i < size * size; i++) {
            const struct gomoku_point point = { i % size, i / size };

            if (gomoku_board_at(&board, point) != STONE_NONE)
                continue;

            const enum gomoku_ruling ruling = plain_renju_judge(board, point);

            seen[ruling]++;
            assert_int_equal(gomoku_judge(&board, STONE_BLACK, point), ruling);
            if (ruling == RULING_LEGAL)
                assert_int_equal(list.cells[listed++], cell_at(point));
        }
        assert_int_equal(list.count, listed);
    }
    for (int ruling = RULING_OVERLINE; ruling <= RULING_DOUBLE_THREE; ruling++)
        assert_true(seen[ruling] > 50);
    (void)state;
}

static bool think(const struct gomoku_board *board, enum stone side, int strength,
                  struct engine_result *result)
{
    const struct engine_limits limits = { .strength = strength, .nodes = NODES };
    struct engine *engine = engine_new();
    const bool moved = engine_think(engine, board, side, &limits, result);

    engine_free(engine);
    return moved;
}

static void black_with_no_allowed_point_draws(void **state)
{
    const struct diagram diagram =
        drawn_at(RULE_RENJU, 6, 0, "XXX.XX/OOXOXO/XXXOOX/OOXOXO/XXOXOX/OXXXO*");
    struct gomoku_game game = { .board = diagram.board, .turn = STONE_WHITE };
    struct engine_result result;
    struct error error;

    assert_int_equal(gomoku_play(&game, diagram.star), RULING_LEGAL);
    assert_int_equal(game.result, RESULT_DRAW);
    assert_false(think(&game.board, STONE_BLACK, GOMOKU_STRENGTHS, &result));
    assert_true(think(&diagram.board, STONE_WHITE, GOMOKU_STRENGTHS, &result));
    assert_int_equal(result.decided_in, 0);

    const struct gomoku_terms terms = { .board = game.board, .first = STONE_BLACK };

    assert_false(gomoku_terms_playable(&terms, &error));
    assert_contains(error.text, "forbidden to Black");
    (void)state;
}

static void the_engine_avoids_forbidden_points(void **state)
{
    static const char *const lures[] = { "XXX*XX", "OXXX*/....X/....X/....X/....O", "*XX/X/X",
                                         "XOOOO*/.....XX/.....X.X" };
    struct engine_result result;

    for (int i = 0; i < COUNT_OF(lures); i++) {
        const struct diagram diagram = drawn(RULE_RENJU, lures[i]);

        assert_true(gomoku_ruling_forbids(gomoku_judge(&diagram.board, STONE_BLACK, diagram.star)));
        for (int strength = ENGINE_STRENGTH_MIN; strength <= GOMOKU_STRENGTHS; strength++) {
            assert_true(think(&diagram.board, STONE_BLACK, strength, &result));
            assert_int_equal(gomoku_judge(&diagram.board, STONE_BLACK, result.move), RULING_LEGAL);
        }
    }
    (void)state;
}

static void white_makes_the_four_that_black_may_not_block(void **state)
{
    const struct diagram diagram = drawn(RULE_RENJU, "XOOO*./.....XX/.....X.X");
    struct engine_result result;

    for (int strength = ENGINE_STRENGTH_MIN + 1; strength <= GOMOKU_STRENGTHS; strength++) {
        assert_true(think(&diagram.board, STONE_WHITE, strength, &result));
        assert_true(gomoku_same_point(result.move, diagram.star));
        assert_int_equal(result.decided_in, 3);
    }
    (void)state;
}

static void proven_wins_hold_against_every_defence(void **state)
{
    struct prover *prover = prover_new();
    struct rng rng = rng_seeded(2);
    int long_wins = 0;

    for (int round = 0; round < 600; round++) {
        const enum gomoku_rule rule = round % 5 ? RULE_RENJU : RULE_EXACT;
        const struct gomoku_board board = scattered(&rng, rule, 9, 18 + round % 16, 55);
        const enum stone side = rng_below(&rng, 2) ? STONE_BLACK : STONE_WHITE;
        const struct proof_task task = { side, side, .moves = 5, .nodes = NODES };
        const struct proof proof = prover_solve(prover, &board, &task);
        const struct forced_win_claim claim = {
            &board, side, side, proof.moves, forced_win_ask_prover, prover
        };

        if (proof.outcome != PROOF_WIN)
            continue;
        if (!forced_win_check(&claim, NULL))
            fail_msg("the win of round %d does not hold", round);
        long_wins += proof.moves > 2;
    }
    assert_true(long_wins > 40);
    prover_free(prover);
    (void)state;
}

static void every_strength_plays_legally_on_every_size(void **state)
{
    struct engine *engine = engine_new();
    struct engine_result result;

    for (int i = 0; i < (GOMOKU_SIZE_MAX - GOMOKU_SIZE_MIN + 1) * RULE_COUNT; i++) {
        struct gomoku_game game = { .turn = STONE_BLACK };

        gomoku_board_init(&game.board, GOMOKU_SIZE_MIN + i / RULE_COUNT, i % RULE_COUNT);
        for (int ply = 0; game.result == RESULT_NONE; ply++) {
            const struct engine_limits limits = { .strength = 1 + (i + ply / 2) % GOMOKU_STRENGTHS,
                                                  .nodes = 200,
                                                  .seed = (uint64_t)i };

            assert_true(engine_think(engine, &game.board, game.turn, &limits, &result));
            assert_int_equal(gomoku_play(&game, result.move), RULING_LEGAL);
        }
    }
    engine_free(engine);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_has_its_winning_rows),
        cmocka_unit_test(forbidden_points_have_their_reasons),
        cmocka_unit_test(the_rules_and_the_engine_agree_with_the_definitions),
        cmocka_unit_test(black_with_no_allowed_point_draws),
        cmocka_unit_test(the_engine_avoids_forbidden_points),
        cmocka_unit_test(white_makes_the_four_that_black_may_not_block),
        cmocka_unit_test(proven_wins_hold_against_every_defence),
        cmocka_unit_test(every_strength_plays_legally_on_every_size),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
