/* The computer player, through its one call. */
#include <pthread.h>

#include "base/util.h"
#include "support/oracle/duel.h"
#include "support/test.h"

enum { TOP_NODES = 5000 }; /* stands in for the top strength's clock */

static struct gomoku_board board_of(int size, const char *const *rows)
{
    struct gomoku_board board;

    gomoku_board_init(&board, size, RULE_FREESTYLE);
    for (int y = 0; rows[y]; y++)
        for (int x = 0; rows[y][x]; x++)
            if (rows[y][x] != '.')
                board.stones[y][x] = rows[y][x] == 'X' ? STONE_BLACK : STONE_WHITE;
    return board;
}

/* Fills the lowest rows so that no line has three alike. */
static void fill_rows(struct gomoku_board *board, int rows)
{
    for (int y = board->size - rows; y < board->size; y++)
        for (int x = 0; x < board->size; x++)
            board->stones[y][x] = (x / 2 + y) % 2 ? STONE_BLACK : STONE_WHITE;
}

static struct engine_result think_within(const struct gomoku_board *board, enum stone side,
                                         struct engine_limits limits)
{
    struct engine *engine = engine_new();
    struct engine_result result;

    assert_true(engine_think(engine, board, side, &limits, &result));
    engine_free(engine);
    assert_true(gomoku_board_contains(board, result.move));
    assert_int_equal(gomoku_board_at(board, result.move), STONE_NONE);
    assert_true(result.line_length > 0 && gomoku_same_point(result.line[0], result.move));
    return result;
}

static struct engine_result think(const struct gomoku_board *board, enum stone side, int strength,
                                  uint64_t seed)
{
    int64_t nodes = strength == GOMOKU_STRENGTHS ? TOP_NODES : 0;

    return think_within(
        board, side, (struct engine_limits){ .strength = strength, .nodes = nodes, .seed = seed });
}

static void assert_move(struct engine_result result, int x, int y)
{
    assert_int_equal(result.move.x, x);
    assert_int_equal(result.move.y, y);
}

static void every_strength_makes_five_and_blocks_four(void **state)
{
    struct gomoku_board both = board_of(15, LIST("XX.XX", "", "", ".OOOOX"));
    struct gomoku_board tempted = board_of(15, LIST("XX.XX", "", "", "..OOO", "", "", "..OOO"));

    (void)state;
    for (int strength = ENGINE_STRENGTH_MIN; strength <= GOMOKU_STRENGTHS; strength++) {
        assert_move(think(&both, STONE_BLACK, strength, 1), 2, 0);
        assert_move(think(&both, STONE_WHITE, strength, 1), 0, 3);
        assert_move(think(&tempted, STONE_WHITE, strength, 1), 2, 0);
    }
}

static void the_weakest_takes_the_better_shape_and_attacks_on_a_tie(void **state)
{
    struct gomoku_board even = board_of(9, LIST(".XX.X", "", "", "", "", "", "", "", ".OO.O"));
    struct gomoku_board behind = board_of(9, LIST(".XX.X", "", "", "", "", "", "", "", ".OO"));

    (void)state;
    for (uint64_t seed = 0; seed < 8; seed++) {
        assert_move(think(&even, STONE_BLACK, 1, seed), 3, 0);
        assert_move(think(&even, STONE_WHITE, 1, seed), 3, 8);
        assert_move(think(&behind, STONE_WHITE, 1, seed), 3, 0);
    }
}

static void the_seed_decides_among_good_moves(void **state)
{
    const struct gomoku_board boards[] = {
        board_of(15, LIST("")),
        board_of(15, LIST("", "", "", "", "", "", "", ".......X")),
    };

    (void)state;
    for (int strength = ENGINE_STRENGTH_MIN; strength <= GOMOKU_STRENGTHS; strength++) {
        for (int i = 0; i < COUNT_OF(boards); i++) {
            struct gomoku_point move = think(&boards[i], STONE_WHITE, strength, 0).move;
            int others = 0;

            assert_move(think(&boards[i], STONE_WHITE, strength, 0), move.x, move.y);
            for (uint64_t seed = 1; seed <= 6; seed++)
                others +=
                    !gomoku_same_point(think(&boards[i], STONE_WHITE, strength, seed).move, move);
            assert_true(others >= 2);
        }
    }
}

/* Black repeats its moves against an opponent with other seeds. */
static void a_winning_line_meets_other_replies(void **state)
{
    (void)state;
    for (int strength = ENGINE_STRENGTH_MIN; strength <= GOMOKU_STRENGTHS; strength++) {
        struct gomoku_board board = board_of(15, LIST(""));
        int differences = 0;

        for (int move = 0; move < 6; move++) {
            gomoku_board_set(&board, think(&board, STONE_BLACK, 4, 1).move, STONE_BLACK);

            struct gomoku_point reply = think(&board, STONE_WHITE, strength, 1).move;

            for (uint64_t seed = 2; seed <= 4; seed++)
                differences +=
                    !gomoku_same_point(reply, think(&board, STONE_WHITE, strength, seed).move);
            gomoku_board_set(&board, reply, STONE_WHITE);
        }
        assert_true(differences > 0);
    }
}

/* Once a side has claimed a win it must get its five, here against a stronger defender. */
static void claimed_wins_are_delivered(void **state)
{
    int long_wins = 0;

    (void)state;
    for (uint64_t seed = 1; seed <= 6; seed++) {
        struct gomoku_board board = duel_opening(15, seed);
        struct engine_result result = { .decided_in = 0 };
        struct duel_tally tally = { 0 };
        enum stone side = STONE_BLACK;

        while (result.decided_in <= 0) {
            side = stone_other(side);
            result = think(&board, side, side == STONE_WHITE ? 4 : 2, seed);
            if (result.decided_in <= 0)
                gomoku_board_set(&board, result.move, side);
        }
        long_wins += result.decided_in > 5;
        duel_play(board, side, side, (struct engine_limits){ .strength = 5 },
                  (struct engine_limits){ .strength = 6, .nodes = 40000 }, &tally);
        assert_int_equal(tally.wins, 1);
    }
    assert_true(long_wins > 0);
}

static void a_loss_is_reported_with_its_length(void **state)
{
    struct gomoku_board four = board_of(15, LIST(".XXXX"));
    struct gomoku_board threes = board_of(15, LIST("..XXX", "", "", "", "", "", "", "..XXX"));

    (void)state;
    assert_int_equal(think(&four, STONE_WHITE, 5, 1).decided_in, -2);
    assert_int_equal(think(&threes, STONE_WHITE, 5, 1).decided_in, -4);
    assert_int_equal(think(&threes, STONE_BLACK, 5, 1).decided_in, 3);
}

static void the_last_point_is_played_and_then_none(void **state)
{
    const struct engine_limits limits = { .strength = GOMOKU_STRENGTHS };
    struct gomoku_board board = board_of(GOMOKU_SIZE_MAX, LIST(""));
    struct engine *engine = engine_new();
    struct engine_result result;

    (void)state;
    fill_rows(&board, board.size);
    assert_false(engine_think(engine, &board, STONE_BLACK, &limits, &result));
    engine_free(engine);
    board.stones[21][0] = STONE_NONE;
    for (int strength = ENGINE_STRENGTH_MIN; strength <= GOMOKU_STRENGTHS; strength++)
        assert_move(think(&board, STONE_WHITE, strength, 1), 0, 21);
}

static void *raise_flag(void *flag)
{
    atomic_store((atomic_bool *)flag, true);
    return NULL;
}

static void each_limit_ends_a_search(void **state)
{
    struct gomoku_board board = duel_opening(19, 1);
    struct engine_limits limits = { .strength = GOMOKU_STRENGTHS, .nodes = 3000 };
    atomic_bool cancel = false;
    pthread_t thread;

    (void)state;
    assert_in_range(think_within(&board, STONE_WHITE, limits).nodes, 3000, 3002);
    limits.nodes = 0;
    limits.think_ms = 1;
    think_within(&board, STONE_WHITE, limits);
    limits.think_ms = 3600 * 1000;
    limits.cancel = &cancel;
    assert_int_equal(pthread_create(&thread, NULL, raise_flag, &cancel), 0);
    think_within(&board, STONE_WHITE, limits);
    pthread_join(thread, NULL);
    assert_in_range(think_within(&board, STONE_WHITE, limits).nodes, 0, 1);
}

static void a_draw_is_taken_only_late_and_when_not_winning(void **state)
{
    struct gomoku_board early = board_of(15, LIST("..XXX"));
    struct gomoku_board late = early;
    struct gomoku_board level = board_of(15, LIST(""));

    (void)state;
    fill_rows(&late, 5);
    fill_rows(&level, 12);
    assert_false(engine_accepts_draw(&early, STONE_WHITE, STONE_BLACK));
    assert_true(engine_accepts_draw(&late, STONE_WHITE, STONE_BLACK));
    assert_false(engine_accepts_draw(&late, STONE_BLACK, STONE_BLACK));
    assert_true(engine_accepts_draw(&level, STONE_BLACK, STONE_WHITE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_strength_makes_five_and_blocks_four),
        cmocka_unit_test(the_weakest_takes_the_better_shape_and_attacks_on_a_tie),
        cmocka_unit_test(the_seed_decides_among_good_moves),
        cmocka_unit_test(a_winning_line_meets_other_replies),
        cmocka_unit_test(claimed_wins_are_delivered),
        cmocka_unit_test(a_loss_is_reported_with_its_length),
        cmocka_unit_test(the_last_point_is_played_and_then_none),
        cmocka_unit_test(each_limit_ends_a_search),
        cmocka_unit_test(a_draw_is_taken_only_late_and_when_not_winning),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
