/* The computer as an opponent: strength 0, resistance when lost, and the opening rules. */
#include <stdlib.h>

#include "base/rng.h"
#include "base/util.h"
#include "gomoku/balance.h"
#include "support/fixture/stones.h"
#include "support/test.h"

enum { SIZE = 15, TOP_NODES = 3000, AMPLE_MS = 600000 };

static struct engine *engine;

static struct gomoku_board board_of(enum gomoku_rule rule, const char *const *black,
                                    const char *const *white)
{
    struct gomoku_board board;

    gomoku_board_init(&board, SIZE, rule);
    for (; *black; black++)
        gomoku_board_set(&board, stones_point(&board, *black), STONE_BLACK);
    for (; *white; white++)
        gomoku_board_set(&board, stones_point(&board, *white), STONE_WHITE);
    return board;
}

static struct gomoku_board empty_board(enum gomoku_rule rule)
{
    return board_of(rule, LIST(NULL), LIST(NULL));
}

static struct engine_result think(const struct gomoku_board *board, enum stone side, int strength,
                                  uint64_t seed)
{
    const struct engine_limits limits = { .strength = strength,
                                          .nodes = strength == GOMOKU_STRENGTHS ? TOP_NODES : 0,
                                          .seed = seed };
    struct engine_result result;

    assert_true(engine_think(engine, board, side, &limits, &result));
    assert_int_equal(gomoku_judge(board, side, result.move), RULING_LEGAL);
    return result;
}

static int distance(struct gomoku_point a, struct gomoku_point b)
{
    return max_int(abs(a.x - b.x), abs(a.y - b.y));
}

static bool is_corner(struct gomoku_point point)
{
    return point.x % (SIZE - 1) == 0 && point.y % (SIZE - 1) == 0;
}

/* The longest unbroken row that a stone at `point` would be in. */
static int longest_row(const struct gomoku_board *board, enum stone colour,
                       struct gomoku_point point)
{
    int longest = 0;

    for (int direction = 0; direction < GOMOKU_DIRECTIONS; direction++) {
        int row = 1;

        for (int sense = -1; sense <= 1; sense += 2)
            for (int i = sense;
                 gomoku_board_at(board, gomoku_point_along(point, gomoku_steps[direction], i)) ==
                 colour;
                 i += sense)
                row++;
        longest = max_int(longest, row);
    }
    return longest;
}

/* Looks one move ahead: makes its own longest row, or stops a longer one of at least `feared`. */
static struct gomoku_point scripted_move(const struct gomoku_game *game, int feared,
                                         struct rng *rng)
{
    struct gomoku_point choice = gomoku_board_centre(&game->board);
    int best = 2;
    int ties = 0;

    for (int i = 0; i < SIZE * SIZE; i++) {
        const struct gomoku_point point = { i % SIZE, i / SIZE };
        const int own = longest_row(&game->board, game->turn, point);
        const int theirs = longest_row(&game->board, stone_other(game->turn), point);
        const int merit =
            max_int(2 * own + 1, theirs >= feared ? 2 * theirs : 0) +
            (distance(point, gomoku_board_centre(&game->board)) < 3 && own == 1 && theirs < feared);

        if (gomoku_check(game, point) != RULING_LEGAL || merit < best)
            continue;
        ties = merit > best ? 1 : ties + 1;
        best = merit;
        if (rng_below(rng, ties) == 0)
            choice = point;
    }
    return choice;
}

static int scripted_wins(int strength, int feared, int games)
{
    struct rng rng = rng_seeded(1);
    int wins = 0;

    for (int round = 0; round < games; round++) {
        const enum stone script = round % 2 ? STONE_WHITE : STONE_BLACK;
        struct gomoku_game game = { .board = empty_board(RULE_FREESTYLE), .turn = STONE_BLACK };

        while (game.result == RESULT_NONE)
            gomoku_play(&game, game.turn == script
                                   ? scripted_move(&game, feared, &rng)
                                   : think(&game.board, game.turn, strength, rng_next(&rng)).move);
        wins += gomoku_winner(game.result) == script;
    }
    return wins;
}

static void looking_one_move_ahead_beats_strength_0(void **state)
{
    for (int feared = 3; feared <= GOMOKU_FIVE; feared++) {
        const int wins = scripted_wins(ENGINE_STRENGTH_NOVICE, feared, 100);

        print_message("A script that stops rows of %d wins %d of 100.\n", feared, wins);
        assert_in_range(wins, 51, 100);
    }
    (void)state;
}

static void strength_0_overlooks_a_three_but_never_a_four(void **state)
{
    const struct gomoku_board three =
        board_of(RULE_FREESTYLE, LIST("g8", "h8", "i8"), LIST("h9", "c3"));
    const struct gomoku_board four =
        board_of(RULE_FREESTYLE, LIST("g8", "h8", "i8", "j8"), LIST("f8", "c3", "d3", "e3"));
    int blocks = 0;

    for (uint64_t seed = 0; seed < 100; seed++) {
        const struct gomoku_point move = think(&three, STONE_WHITE, 0, seed).move;

        blocks += move.y == 7 && (move.x == 5 || move.x == 9);
        assert_string_equal(gomoku_point_name(&four, think(&four, STONE_WHITE, 0, seed).move).text,
                            "k8");
        assert_string_equal(gomoku_point_name(&four, think(&four, STONE_BLACK, 0, seed).move).text,
                            "k8");
    }
    assert_in_range(blocks, 35, 80);
    (void)state;
}

static void a_lost_side_plays_by_the_threat(void **state)
{
    const struct gomoku_board forbidden =
        board_of(RULE_RENJU, LIST("f8", "g8", "h9", "h10", "d4"), LIST("e5", "f6", "g7", "i9"));

    for (int strength = 0; strength <= GOMOKU_STRENGTHS; strength++) {
        assert_int_equal(distance(think(&forbidden, STONE_BLACK, strength, 1).move,
                                  stones_point(&forbidden, "h8")),
                         1);
        for (enum gomoku_rule rule = 0; rule < RULE_COUNT; rule++) {
            const struct gomoku_board open =
                board_of(rule, LIST("h8", "j8", "h3"), LIST("b15", "c15", "d15", "e15"));

            assert_string_equal(
                gomoku_point_name(&open, think(&open, STONE_BLACK, strength, 1).move).text, "f15");
        }
    }
    (void)state;
}

static void no_lost_game_ends_in_a_corner(void **state)
{
    for (int round = 0; round < RULE_COUNT * (GOMOKU_STRENGTHS + 1); round++) {
        const int strength = round % (GOMOKU_STRENGTHS + 1);
        const enum stone loser = round % 2 ? STONE_WHITE : STONE_BLACK;
        struct gomoku_game game = { .board = empty_board((enum gomoku_rule)(round % RULE_COUNT)),
                                    .turn = stone_other(loser) };

        gomoku_board_set(&game.board, (struct gomoku_point){ 6, 7 }, game.turn);
        gomoku_board_set(&game.board, (struct gomoku_point){ 7, 8 }, game.turn);
        for (int i = 0; i < 24 && game.result == RESULT_NONE; i++) {
            const struct gomoku_point move =
                think(&game.board, game.turn, game.turn == loser ? strength : 4, (uint64_t)round)
                    .move;

            assert_false(game.turn == loser && is_corner(move) &&
                         longest_row(&game.board, stone_other(loser), move) < GOMOKU_FIVE);
            gomoku_play(&game, move);
        }
    }
    (void)state;
}

static void renju_starts_in_the_centre(void **state)
{
    const struct gomoku_board board = empty_board(RULE_RENJU);

    for (int i = 0; i < 4 * (GOMOKU_STRENGTHS + 1); i++)
        assert_string_equal(
            gomoku_point_name(&board, think(&board, STONE_BLACK, i / 4, (uint64_t)i).move).text,
            "h8");
    (void)state;
}

static void offers_are_level_and_vary(void **state)
{
    struct gomoku_board boards[RULE_COUNT];

    for (enum gomoku_rule rule = RULE_EXACT; rule < RULE_COUNT; rule++) {
        const struct engine_limits limits = { .think_ms = AMPLE_MS, .seed = rule };
        const struct engine_limits judge = { .strength = GOMOKU_STRENGTHS,
                                             .nodes = 15000,
                                             .steady = true };
        struct gomoku_game game = { .board = empty_board(rule), .turn = STONE_BLACK };
        const struct swap2_turn turn = balance_swap2(engine, &game.board, &limits);
        struct engine_result result;

        assert_int_equal(turn.count, 3);
        for (int i = 0; i < turn.count; i++)
            assert_int_equal(gomoku_play(&game, turn.stones[i]), RULING_LEGAL);
        engine_think(engine, &game.board, STONE_WHITE, &judge, &result);
        assert_in_range(100 * engine_win_chance(result.score), 30, 70);
        boards[rule] = game.board;
        if (rule > RULE_EXACT)
            assert_memory_not_equal(boards[rule].stones, boards[rule - 1].stones,
                                    sizeof game.board.stones);
    }
    (void)state;
}

static void the_better_colour_is_taken(void **state)
{
    const struct engine_limits limits = { .think_ms = AMPLE_MS };
    const struct gomoku_board black = board_of(RULE_EXACT, LIST("h8", "i8"), LIST("a1"));
    const struct gomoku_board white =
        board_of(RULE_EXACT, LIST("a1", "o15", "a15"), LIST("h8", "i8"));

    assert_int_equal(balance_swap2(engine, &black, &limits).count, 0);
    assert_int_equal(balance_swap2(engine, &white, &limits).count, 1);
    (void)state;
}

/* An offer that is cancelled at once is the first that was drawn. */
static void a_limit_on_nodes_ends_the_search_for_an_offer(void **state)
{
    const atomic_bool cancel = true;
    const struct gomoku_board empty = empty_board(RULE_FREESTYLE);
    const struct swap2_turn first =
        balance_swap2(engine, &empty, &(struct engine_limits){ .cancel = &cancel });
    const struct swap2_turn turn =
        balance_swap2(engine, &empty, &(struct engine_limits){ .think_ms = AMPLE_MS, .nodes = 9 });

    assert_int_equal(turn.count, SWAP2_STONES_MAX);
    assert_memory_equal(&turn, &first, sizeof turn);
    (void)state;
}

static void pro_is_obeyed_even_without_time(void **state)
{
    const atomic_bool cancel = true;
    const struct gomoku_board empty = empty_board(RULE_FREESTYLE);
    const struct gomoku_board two = board_of(RULE_FREESTYLE, LIST("h8"), LIST("h9"));
    struct gomoku_point move;

    for (int hurried = 0; hurried <= 1; hurried++) {
        const struct engine_limits limits = { .think_ms = 100, .cancel = hurried ? &cancel : NULL };

        assert_true(balance_pro(engine, &empty, &limits, &move));
        assert_string_equal(gomoku_point_name(&empty, move).text, "h8");
        assert_true(balance_pro(engine, &two, &limits, &move));
        assert_true(gomoku_opening_allows(OPENING_PRO, &two, 2, move));
    }
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(looking_one_move_ahead_beats_strength_0),
        cmocka_unit_test(strength_0_overlooks_a_three_but_never_a_four),
        cmocka_unit_test(a_lost_side_plays_by_the_threat),
        cmocka_unit_test(no_lost_game_ends_in_a_corner),
        cmocka_unit_test(renju_starts_in_the_centre),
        cmocka_unit_test(offers_are_level_and_vary),
        cmocka_unit_test(the_better_colour_is_taken),
        cmocka_unit_test(a_limit_on_nodes_ends_the_search_for_an_offer),
        cmocka_unit_test(pro_is_obeyed_even_without_time),
    };

    engine = engine_new();

    const int failures = cmocka_run_group_tests(tests, NULL, NULL);

    engine_free(engine);
    return failures;
}
