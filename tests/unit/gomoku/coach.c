
#include "gomoku/coach/coach.h"
#include "base/rng.h"
#include "gomoku/engine/proof.h"
#include "support/fixture/stones.h"
#include "support/test.h"
#include "tools/forced_win.h"

enum {
    SIZE = 11,
    HINT_MS = 2,
    CHECKED_MOVES = 3, /* longer wins may hold quiet moves, and are left to the engine's tests */
};

static struct gomoku_game after(struct gomoku_game game, enum stone colour, int point)
{
    game.turn = colour;
    if (gomoku_play(&game, (struct gomoku_point){ point % SIZE, point / SIZE }) != RULING_LEGAL)
        game.turn = STONE_NONE;
    return game;
}

static bool five_at(const struct gomoku_game *game, enum stone colour, struct gomoku_point point)
{
    struct gomoku_game copy = { .board = game->board, .turn = colour };

    return gomoku_board_contains(&game->board, point) &&
           gomoku_play(&copy, point) == RULING_LEGAL && copy.win.count > 0;
}

static int fives(const struct gomoku_game *game, enum stone colour)
{
    int count = 0;

    for (int point = 0; point < SIZE * SIZE; point++)
        count += five_at(game, colour, (struct gomoku_point){ point % SIZE, point / SIZE });
    return count;
}

/* The directions, as bits, in which one more stone gives four in a row with a five at each end. */
static unsigned threes(const struct gomoku_game *game, enum stone colour)
{
    unsigned found = 0;

    for (int point = 0; point < SIZE * SIZE; point++) {
        const struct gomoku_game next = after(*game, colour, point);

        for (int i = 0; next.turn && !next.result && i < 4 * GOMOKU_DIRECTIONS; i++) {
            const struct gomoku_point step = gomoku_steps[i / 4];
            const struct gomoku_point end = gomoku_point_along(
                (struct gomoku_point){ point % SIZE, point / SIZE }, step, -1 - i % 4);
            int run = 0;

            while (gomoku_board_at(&next.board, gomoku_point_along(end, step, run + 1)) == colour)
                run++;
            if (run == 4 && five_at(&next, colour, end) &&
                five_at(&next, colour, gomoku_point_along(end, step, GOMOKU_FIVE)))
                found |= 1U << (i / 4);
        }
    }
    return found;
}

static bool wins(const struct gomoku_game *game, enum stone attacker, int moves)
{
    struct prover *prover = prover_new();
    const struct forced_win_claim claim = { &game->board,          attacker, game->turn, moves,
                                            forced_win_ask_prover, prover };
    const bool proved = forced_win_check(&claim, NULL);

    prover_free(prover);
    return proved;
}

static bool hint_is_true(const struct gomoku_game *game, const struct coach_hint *hint)
{
    const enum stone own = game->turn, other = stone_other(own);
    const struct gomoku_game next = after(*game, own, hint->move.y * SIZE + hint->move.x);
    const bool long_win = hint->moves > CHECKED_MOVES;

    assert_int_equal(next.turn, other);
    switch (hint->reason) {
    case COACH_REASON_FIVE:
        return gomoku_winner(next.result) == own;
    case COACH_REASON_WINS:
        return hint->moves > 1 && (long_win || wins(&next, own, hint->moves - 1));
    case COACH_REASON_STOPS_FOUR:
        return fives(game, other) > 0 && fives(&next, other) == 0;
    case COACH_REASON_HOLDS_OUT:
        return long_win || wins(&next, other, hint->moves);
    case COACH_REASON_STOPS_THREE:
        return threes(game, other) && !threes(&next, other);
    case COACH_REASON_DOUBLE_THREAT:
        return fives(&next, own) + __builtin_popcount(threes(&next, own)) > 1;
    case COACH_REASON_FOUR:
        return fives(&next, own) > 0;
    case COACH_REASON_THREE:
        return threes(&next, own) != 0;
    case COACH_REASON_OPENING:
        return gomoku_board_count(&game->board, STONE_NONE) == SIZE * SIZE;
    case COACH_REASON_QUIET_AHEAD:
    case COACH_REASON_QUIET_BEHIND:
    case COACH_REASON_QUIET_EVEN:
        return fives(&next, own) == 0 && (threes(game, own) || !threes(&next, own));
    }
    return false;
}

/* Games that follow the hints, with a move at random now and then. */
static void every_hint_is_true(void **state)
{
    struct engine *engine = engine_new();
    struct rng rng = rng_seeded(5);

    for (int round = 0; round < 5 * RULE_COUNT; round++) {
        struct gomoku_game game = { .turn = STONE_BLACK };

        gomoku_board_init(&game.board, SIZE, (enum gomoku_rule)(round % RULE_COUNT));
        for (struct coach_hint hint; coach_hint(engine, &game, HINT_MS, NULL, &hint);) {
            if (!hint_is_true(&game, &hint))
                fail_msg("reason %d is untrue under %s", hint.reason,
                         gomoku_rule_names[game.board.rule]);
            if (rng_below(&rng, 5) == 0)
                hint.move = (struct gomoku_point){ rng_below(&rng, SIZE), rng_below(&rng, SIZE) };
            gomoku_play(&game, hint.move);
        }
        assert_int_not_equal(game.result, RESULT_NONE);
    }
    engine_free(engine);
    (void)state;
}

static void plain_positions_get_their_reasons(void **state)
{
    static const struct {
        const char *stones, *move; /* `move` is NULL if several will do */
        enum coach_reason reason;
        int black_wins_in;
    } cases[] = {
        { "a1 a2 b1 b2 c1 c2 d1 d2", "e1", COACH_REASON_FIVE, 1 },
        { "a1 a2 b1 b3 c1 k9 d1", "e1", COACH_REASON_STOPS_FOUR, 0 },
        { "c5 a5 d5 a19 e5 s1", "f5", COACH_REASON_WINS, 2 },
        { "c5 a1 d5 a19 e5 s1 f5", NULL, COACH_REASON_HOLDS_OUT, 1 },
        { "c1 j10 d1 k12 e1", NULL, COACH_REASON_STOPS_THREE, 0 },
    };
    struct engine *engine = engine_new();

    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct gomoku_session session = stones_session(MODE_TWO_PLAYER, STONE_BLACK);
        struct coach_hint hint;

        stones_play(&session, cases[i].stones, 0);
        assert_true(coach_hint(engine, &session.game, 100, NULL, &hint));
        assert_int_equal(hint.reason, cases[i].reason);
        if (cases[i].move)
            assert_string_equal(gomoku_point_name(&session.game.board, hint.move).text,
                                cases[i].move);
        if (cases[i].black_wins_in)
            assert_true(hint.winner == STONE_BLACK && hint.moves == cases[i].black_wins_in);
    }
    engine_free(engine);
    (void)state;
}

/* A made-up game along the top row, in which a1 is the better move wherever there is one. */
struct story {
    struct gomoku_point moves[8];
    struct coach_analysis positions[9];
    struct coach_review review;
};

/* For each position black's chance in tenths, or B or W for a proved win, or ? if it is unknown. */
static void tell(struct story *story, const char *chances)
{
    const int count = (int)strlen(chances) - 1;

    *story = (struct story){ .review = { story->moves, story->positions, count } };
    for (int i = 0; i <= count; i++) {
        const char mark = chances[i];
        const enum stone winner = mark == 'B' ? STONE_BLACK : STONE_WHITE;
        const bool proved = mark == 'B' || mark == 'W';

        if (i < count)
            story->moves[i] = (struct gomoku_point){ i, 0 };
        if (mark != '?')
            story->positions[i] = (struct coach_analysis){
                .known = true,
                .turn = i % 2 ? STONE_WHITE : STONE_BLACK,
                .black_chance = proved ? winner == STONE_BLACK : (mark - '0') / 10.0,
                .winner = proved ? winner : STONE_NONE,
                .moves = proved ? 3 : 0,
                .line = { { 0, SIZE - 1 } },
                .line_length = 1,
            };
    }
}

static void moves_are_judged_by_what_they_changed(void **state)
{
    static const struct {
        const char *chances;
        int move;
        enum coach_verdict verdict;
        int decisive;
        enum coach_remark remark;
        int best_wins_in;
    } cases[] = {
        { "55", 0, COACH_GOOD, COACH_NO_MOVE, COACH_REMARK_GOOD, 0 },
        { "?5", 0, COACH_PENDING, COACH_NO_MOVE, COACH_REMARK_PENDING, 0 },
        { "52", 0, COACH_MISTAKE, COACH_NO_MOVE, COACH_REMARK_MISTAKE, 0 },
        { "552", 1, COACH_GOOD, COACH_NO_MOVE, COACH_REMARK_GOOD, 0 },
        { "B6", 0, COACH_MISSED_WIN, COACH_NO_MOVE, COACH_REMARK_MISSED_WIN, 3 },
        { "BW", 0, COACH_LOSING, 0, COACH_REMARK_DECISIVE, 3 },
        { "55BBB", 1, COACH_LOSING, 1, COACH_REMARK_DECISIVE, 0 },
        { "55BBB", 3, COACH_GOOD, 1, COACH_REMARK_ALREADY_LOST, 0 },
        { "55B6BB", 1, COACH_LOSING, 3, COACH_REMARK_ALLOWS_WIN, 0 },
        { "559BB", 1, COACH_LOSING, 1, COACH_REMARK_DECISIVE, 0 },
        { "55BB9", 3, COACH_GOOD, COACH_NO_MOVE, COACH_REMARK_ALREADY_LOST, 0 },
    };
    struct story story;

    for (int i = 0; i < COUNT_OF(cases); i++) {
        tell(&story, cases[i].chances);

        const struct coach_comment comment = coach_comment(&story.review, cases[i].move);
        assert_int_equal(comment.remark, cases[i].remark);
        assert_int_equal(comment.best_wins_in, cases[i].best_wins_in);
        assert_int_equal(comment.played.x, cases[i].move);
        assert_int_equal(coach_verdict(&story.review, cases[i].move), cases[i].verdict);
        assert_int_equal(coach_decisive_move(&story.review), cases[i].decisive);
    }
    (void)state;
}

static void a_proof_next_door_decides_the_chance(void **state)
{
    struct story story;

    tell(&story, "545BB");
    assert_int_equal(coach_verdict(&story.review, 1), COACH_LOSING);
    assert_true(coach_black_chance(&story.review, 1) == story.positions[1].black_chance);
    assert_true(coach_black_chance(&story.review, 2) == 1);
    (void)state;
}

static void the_best_move_is_never_blamed(void **state)
{
    struct story story;

    tell(&story, "5588BB");
    story.positions[3].line[0] = story.moves[3];
    assert_int_equal(coach_verdict(&story.review, 3), COACH_GOOD);
    assert_int_equal(coach_decisive_move(&story.review), 1);

    tell(&story, "B99B");
    story.positions[0].line[0] = story.moves[0];
    assert_int_equal(coach_comment(&story.review, 0).remark, COACH_REMARK_WINS);
    assert_int_equal(coach_decisive_move(&story.review), COACH_NO_MOVE);
    (void)state;
}

static void a_played_game_is_reviewed(void **state)
{
    struct gomoku_session session = stones_session(MODE_TWO_PLAYER, STONE_BLACK);
    struct gomoku_point moves[9];
    struct coach_analysis positions[10];
    const struct coach_review review = { moves, positions, COUNT_OF(moves) };

    stones_play(&session, "a1 j10 b1 a19 c1 s19 d1 s1 e1", 0);
    for (int i = 0; i < review.move_count; i++)
        moves[i] = session.steps[i].point;
    for (int i = review.move_count; i >= 0; i--) {
        positions[i] = coach_assess(&session.game, NULL);
        gomoku_session_undo(&session, 0);
    }
    assert_true(positions[9].black_chance == 1 && positions[9].line_length == 0);
    assert_int_equal(positions[8].moves, 1);
    assert_int_equal(coach_comment(&review, 7).remark, COACH_REMARK_DECISIVE);
    assert_true(gomoku_same_point(coach_comment(&review, 7).best, moves[8]));
    assert_int_equal(coach_comment(&review, 8).remark, COACH_REMARK_FIVE);

    const struct coach_comment comment = coach_comment(&review, 7);

    assert_true(comment.mover == STONE_WHITE && comment.winner == STONE_BLACK);
    assert_int_equal(comment.five_in, 1);
    (void)state;
}

static void a_drop_from_95_to_76_is_a_mistake(void **state)
{
    struct story story;

    tell(&story, "99");
    story.positions[0].black_chance = 0.95;
    story.positions[1].black_chance = 0.76;
    assert_int_equal(coach_verdict(&story.review, 0), COACH_MISTAKE);
    (void)state;
}

static struct gomoku_game game_after(const char *moves)
{
    struct gomoku_session session = stones_session(MODE_TWO_PLAYER, STONE_BLACK);

    stones_play(&session, moves, 0);
    return session.game;
}

static void a_position_is_assessed_alike_whatever_came_before(void **state)
{
    const struct gomoku_game game = game_after("j10 k11 f6 j12"),
                             next = game_after("j10 k11 f6 j12 i13");
    const struct coach_analysis first = coach_assess(&game, NULL);

    coach_assess(&next, NULL);

    const struct coach_analysis second = coach_assess(&game, NULL);

    assert_true(first.black_chance == second.black_chance);
    assert_memory_equal(first.line, second.line, sizeof first.line);
    (void)state;
}

static void only_a_sound_move_mends_a_mistake(void **state)
{
    const struct gomoku_game won = game_after("c5 j10 d5 k10 e5 l10"),
                             pressed = game_after("a1 j10 b1 a19 c1 s19 d1");
    const struct gomoku_board *board = &won.board;
    const struct gomoku_point played = stones_point(board, "s1");

    assert_true(coach_mends(&won, played, stones_point(board, "f5"), NULL));
    assert_true(coach_mends(&won, played, stones_point(board, "b5"), NULL));
    assert_false(coach_mends(&won, played, stones_point(board, "s2"), NULL));
    assert_false(coach_mends(&won, played, played, NULL));
    assert_true(coach_mends(&pressed, played, stones_point(board, "e1"), NULL));
    assert_false(coach_mends(&pressed, played, stones_point(board, "f1"), NULL));
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hint_is_true),
        cmocka_unit_test(plain_positions_get_their_reasons),
        cmocka_unit_test(moves_are_judged_by_what_they_changed),
        cmocka_unit_test(a_proof_next_door_decides_the_chance),
        cmocka_unit_test(the_best_move_is_never_blamed),
        cmocka_unit_test(a_played_game_is_reviewed),
        cmocka_unit_test(a_drop_from_95_to_76_is_a_mistake),
        cmocka_unit_test(a_position_is_assessed_alike_whatever_came_before),
        cmocka_unit_test(only_a_sound_move_mends_a_mistake),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
