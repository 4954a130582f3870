/* The ready-made endgames, their judge, the proof search, and the checker that vouches for them. */
#include "base/rng.h"
#include "base/util.h"
#include "gomoku/endgame.h"
#include "gomoku/engine/proof.h"
#include "support/test.h"
#include "tools/forced_win.h"

enum { NODES = 1000000 };

static struct prover *prover;

static struct gomoku_point point_named(const struct gomoku_board *board, const char *name)
{
    struct gomoku_point point;

    assert_true(gomoku_point_parse(board, name, &point));
    return point;
}

static void put(struct gomoku_board *board, struct gomoku_point point, enum stone colour)
{
    assert_true(gomoku_board_contains(board, point));
    assert_int_equal(gomoku_board_at(board, point), STONE_NONE);
    gomoku_board_set(board, point, colour);
}

/* An endgame for black. */
static struct endgame made_of(const char *const *black, const char *const *white, int moves)
{
    struct endgame endgame = { .player = STONE_BLACK, .to_move = STONE_BLACK, .moves = moves };

    gomoku_board_init(&endgame.board, ENDGAME_SIZE, RULE_FREESTYLE);
    for (; *black; black++)
        put(&endgame.board, point_named(&endgame.board, *black), STONE_BLACK);
    for (; *white; white++)
        put(&endgame.board, point_named(&endgame.board, *white), STONE_WHITE);
    return endgame;
}

static struct endgame_judgement judge_move(const struct endgame *endgame, const char *name)
{
    struct gomoku_board board = endgame->board;

    put(&board, point_named(&board, name), endgame->player);
    return endgame_judge(endgame, &board, NULL);
}

static bool is_forced(const struct gomoku_board *board, enum stone attacker, enum stone to_move,
                      int moves)
{
    struct forced_win_claim claim = {
        board, attacker, to_move, moves, forced_win_ask_prover, prover
    };

    return forced_win_check(&claim, NULL);
}

static struct proof solve(const struct gomoku_board *board, enum stone attacker, int nodes)
{
    struct proof_task task = { attacker, attacker, PROOF_MOVES_MAX, nodes, NULL };

    return prover_solve(prover, board, &task);
}

static void the_series_is_graded(void **state)
{
    int black = 0;

    (void)state;
    assert_true(ENDGAME_FREESTYLE_COUNT >= 60);
    assert_int_equal(endgame_get(1).moves, 2);
    assert_true(endgame_get(ENDGAME_FREESTYLE_COUNT).moves > 10);
    for (int number = 1; number <= ENDGAME_COUNT; number++) {
        struct endgame endgame = endgame_get(number), next = endgame_get(endgame_next(number));

        assert_int_equal(endgame.number, number);
        assert_int_equal(endgame.to_move, endgame.player);
        assert_int_equal(endgame.board.rule,
                         number > ENDGAME_FREESTYLE_COUNT ? RULE_RENJU : RULE_FREESTYLE);
        assert_int_equal(next.board.rule, endgame.board.rule);
        if (next.number > number)
            assert_in_range(next.moves - endgame.moves, 0, 1);
        else
            assert_int_equal(next.moves, 2);
        black += endgame.player == STONE_BLACK;
        for (int earlier = 1; earlier < number; earlier++) {
            struct endgame other = endgame_get(earlier);

            assert_memory_not_equal(other.board.stones, endgame.board.stones,
                                    sizeof other.board.stones);
        }
    }
    assert_in_range(black, ENDGAME_COUNT / 4, ENDGAME_COUNT * 3 / 4);
}

static uint32_t checksum(int first, int last)
{
    uint32_t sum = 0;

    for (int number = first; number <= last; number++) {
        struct endgame endgame = endgame_get(number);

        for (int i = 0; i < ENDGAME_SIZE * ENDGAME_SIZE; i++)
            sum = sum * 31 + endgame.board.stones[i / ENDGAME_SIZE][i % ENDGAME_SIZE];
    }
    return sum;
}

/* Records hold endgames by number, so the positions and their order are frozen. */
static void the_numbers_keep_their_meaning(void **state)
{
    (void)state;
    assert_int_equal(checksum(1, 72), 0xd7a7f376);
    assert_int_equal(checksum(73, 96), 0x5861aa5a);
}

static void white_wins_at_renju_by_a_forbidden_point(void **state)
{
    int count = 0;

    (void)state;
    for (int number = ENDGAME_FREESTYLE_COUNT + 1; number <= ENDGAME_COUNT; number++) {
        struct endgame endgame = endgame_get(number);
        struct proof_task task = { STONE_WHITE, STONE_WHITE, endgame.moves, NODES, NULL };
        struct gomoku_board board = endgame.board;

        if (endgame.player == STONE_BLACK)
            continue;
        count++;
        board.rule = RULE_FREESTYLE;
        assert_int_equal(prover_solve(prover, &board, &task).outcome, PROOF_NO_WIN);
    }
    assert_int_equal(count, ENDGAME_RENJU_COUNT / 2);
}

/* White's four at h8 can be blocked only at i8, where Black would make two threes. */
static void the_checker_knows_forbidden_points(void **state)
{
    struct endgame endgame =
        made_of(LIST("d8", "i9", "i10", "j9", "k10"), LIST("e8", "f8", "g8", "h8"), 1);

    (void)state;
    assert_false(is_forced(&endgame.board, STONE_WHITE, STONE_BLACK, 1));
    endgame.board.rule = RULE_RENJU;
    assert_true(is_forced(&endgame.board, STONE_WHITE, STONE_BLACK, 1));
}

static void every_endgame_wins_against_every_defence(void **state)
{
    (void)state;
    for (int number = 1; number <= ENDGAME_COUNT; number++) {
        struct endgame endgame = endgame_get(number);

        if (!is_forced(&endgame.board, endgame.player, endgame.to_move, endgame.moves))
            fail_msg("endgame %d is no win in %d", number, endgame.moves);
    }
}

static void the_defence_lasts_the_whole_grade(void **state)
{
    (void)state;
    for (int number = 1; number <= ENDGAME_COUNT; number++) {
        struct endgame endgame = endgame_get(number);
        struct gomoku_board board = endgame.board;

        for (int left = endgame.moves; left > 1; left--) {
            struct proof best = solve(&board, endgame.player, NODES);

            assert_int_equal(best.outcome, PROOF_WIN);
            assert_int_equal(best.moves, left);
            put(&board, best.move, endgame.player);

            struct endgame_judgement judgement = endgame_judge(&endgame, &board, NULL);

            assert_int_equal(judgement.verdict, ENDGAME_WINNING);
            assert_int_equal(judgement.moves, left - 1);
            put(&board, judgement.defence, stone_other(endgame.player));
        }
        assert_true(is_forced(&board, endgame.player, endgame.player, 1));
    }
}

static void a_wasted_move_throws_every_endgame_away(void **state)
{
    (void)state;
    for (int number = 1; number <= ENDGAME_COUNT; number++) {
        struct endgame endgame = endgame_get(number);
        struct gomoku_board board = endgame.board;
        enum stone defender = stone_other(endgame.player);

        put(&board, point_named(&board, "a1"), endgame.player);

        struct endgame_judgement judgement = endgame_judge(&endgame, &board, NULL);

        assert_int_equal(judgement.verdict, ENDGAME_THROWN_AWAY);
        assert_true(is_forced(&board, defender, defender, judgement.moves));
    }
}

static void a_quiet_move_may_keep_the_win(void **state)
{
    /* Black has a double three to make at c3 and another at m13, and white cannot stop both. */
    struct endgame endgame =
        made_of(LIST("d3", "e3", "c4", "c5", "k13", "l13", "m12", "m11"), LIST("a15", "o1"), 3);
    struct endgame_judgement judgement = judge_move(&endgame, "a8");

    (void)state;
    assert_int_equal(judgement.verdict, ENDGAME_WINNING);
    assert_int_equal(judgement.moves, 3);
    put(&endgame.board, point_named(&endgame.board, "a8"), STONE_BLACK);
    assert_true(is_forced(&endgame.board, STONE_BLACK, STONE_WHITE, 3));
}

static void running_out_of_threats_is_not_called_a_loss(void **state)
{
    struct endgame endgame = made_of(LIST("g8", "h8", "i8"), LIST("a15", "o1"), 2);

    (void)state;
    assert_int_equal(judge_move(&endgame, "j8").verdict, ENDGAME_WINNING);
    assert_int_equal(judge_move(&endgame, "k8").verdict, ENDGAME_NO_THREATS);
    assert_int_equal(judge_move(&endgame, "a1").verdict, ENDGAME_NO_THREATS);
}

static void a_search_that_is_stopped_claims_nothing(void **state)
{
    struct endgame endgame = endgame_get(ENDGAME_FREESTYLE_COUNT);
    struct prover *fresh = prover_new();
    struct proof_task task = { endgame.player, endgame.player, PROOF_MOVES_MAX, 10, NULL };
    atomic_bool cancel = true;

    (void)state;
    assert_int_equal(prover_solve(fresh, &endgame.board, &task).outcome, PROOF_STOPPED);
    task.nodes = NODES;
    task.cancel = &cancel;
    assert_int_equal(prover_solve(fresh, &endgame.board, &task).nodes, 1);
    task.cancel = NULL;

    struct proof proof = prover_solve(fresh, &endgame.board, &task);

    prover_free(fresh);
    assert_int_equal(proof.outcome, PROOF_WIN);
    assert_int_equal(proof.moves, endgame.moves);
    put(&endgame.board, proof.move, endgame.player);
    assert_int_equal(endgame_judge(&endgame, &endgame.board, &cancel).verdict, ENDGAME_UNSETTLED);
}

static bool is_free(const struct gomoku_board *board, const char *name)
{
    return gomoku_board_at(board, point_named(board, name)) == STONE_NONE;
}

/* Advises two threes at h8, then a four in the row or the column, blind to white's own threats. */
static bool reckless(void *context, const struct gomoku_board *board, enum stone attacker,
                     int moves, struct gomoku_point *move)
{
    bool row_is_open = is_free(board, "e8") && is_free(board, "i8") && is_free(board, "j8");

    (void)context;
    (void)attacker;
    (void)moves;
    *move = point_named(board, is_free(board, "h8") ? "h8" : row_is_open ? "i8" : "h9");
    return true;
}

static bool double_three_wins(const char *const *white, int moves)
{
    struct endgame endgame = made_of(LIST("f8", "g8", "h6", "h7"), white, moves);
    struct forced_win_claim claim = { &endgame.board, STONE_BLACK, STONE_BLACK,
                                      moves,          reckless,    NULL };

    return forced_win_check(&claim, NULL);
}

static void the_checker_refuses_false_claims(void **state)
{
    (void)state;
    assert_true(double_three_wins(LIST("a1"), 3));
    assert_false(double_three_wins(LIST("a1"), 2));
    assert_false(double_three_wins(LIST("d8", "j8"), 9));          /* one three is none */
    assert_false(double_three_wins(LIST("c14", "d14", "e14"), 9)); /* white is quicker */
    assert_false(double_three_wins(LIST("a1", "b1", "c1"), 3));    /* a far four gains a move */
    assert_true(double_three_wins(LIST("a1", "b1", "c1"), 4));
}

static void wins_in_random_positions_are_true(void **state)
{
    struct rng rng = rng_seeded(5);
    int wins = 0;

    (void)state;
    for (int round = 0; round < 300; round++) {
        struct gomoku_board board;

        /* A small board, for its edges. Every fifth point of each line stays empty: no fives. */
        gomoku_board_init(&board, 9, RULE_FREESTYLE);
        for (int i = 0; i < 30; i++) {
            struct gomoku_point point = { 0 };

            point.x = rng_below(&rng, board.size);
            point.y = rng_below(&rng, board.size);
            if ((point.x + 2 * point.y) % GOMOKU_FIVE)
                gomoku_board_set(&board, point, i % 2 ? STONE_WHITE : STONE_BLACK);
        }

        struct proof proof = solve(&board, STONE_BLACK, 2000);

        if (proof.outcome == PROOF_WIN) {
            assert_true(is_forced(&board, STONE_BLACK, STONE_BLACK, proof.moves));
            wins += proof.moves > 3;
        }
    }
    assert_true(wins >= 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_series_is_graded),
        cmocka_unit_test(the_numbers_keep_their_meaning),
        cmocka_unit_test(every_endgame_wins_against_every_defence),
        cmocka_unit_test(white_wins_at_renju_by_a_forbidden_point),
        cmocka_unit_test(the_checker_knows_forbidden_points),
        cmocka_unit_test(the_defence_lasts_the_whole_grade),
        cmocka_unit_test(a_wasted_move_throws_every_endgame_away),
        cmocka_unit_test(a_quiet_move_may_keep_the_win),
        cmocka_unit_test(running_out_of_threats_is_not_called_a_loss),
        cmocka_unit_test(a_search_that_is_stopped_claims_nothing),
        cmocka_unit_test(the_checker_refuses_false_claims),
        cmocka_unit_test(wins_in_random_positions_are_true),
    };

    prover = prover_new();

    int failures = cmocka_run_group_tests(tests, NULL, NULL);

    prover_free(prover);
    return failures;
}
