/* The board, five in a row, and where handicap stones go. */
#include "base/rng.h"
#include "support/fixture/stones.h"
#include "support/test.h"

static struct gomoku_game empty_game(int size)
{
    struct gomoku_game game = { .turn = STONE_BLACK };

    gomoku_board_init(&game.board, size, RULE_FREESTYLE);
    return game;
}

/* The reference: looks at every line of five, and marks those with `least` stones of a colour. */
static int mark_lines(const struct gomoku_board *board, enum stone colour, int least,
                      struct gomoku_board *marks)
{
    static const int dx[] = { 1, 0, 1, -1 }, dy[] = { 0, 1, 1, 1 };
    const int size = board->size;

    gomoku_board_init(marks, size, RULE_FREESTYLE);
    for (int line = 0; line < size * size * 4; line++) {
        const int d = line % 4, x = line / 4 % size, y = line / 4 / size;
        int count = 0;

        if (x + 4 * dx[d] < 0 || x + 4 * dx[d] >= size || y + 4 * dy[d] >= size)
            continue;
        for (int i = 0; i < 5; i++)
            count += board->stones[y + i * dy[d]][x + i * dx[d]] == colour;
        for (int i = 0; i < 5 && count >= least; i++)
            marks->stones[y + i * dy[d]][x + i * dx[d]] = STONE_BLACK;
    }
    return gomoku_board_count(marks, STONE_BLACK);
}

static void check_move(const struct gomoku_game *game, enum stone mover)
{
    struct gomoku_board marks;
    struct gomoku_win anywhere;
    const int marked = mark_lines(&game->board, mover, 5, &marks);
    const bool full = gomoku_board_count(&game->board, STONE_NONE) == 0;

    assert_int_equal(game->win.count, marked);
    for (int i = 0; i < game->board.size * game->board.size; i++) {
        const struct gomoku_point point = { i % game->board.size, i / game->board.size };

        assert_int_equal(gomoku_win_contains(&game->win, point), marks.stones[point.y][point.x]);
    }
    assert_int_equal(gomoku_winner(game->result), marked ? mover : STONE_NONE);
    assert_int_equal(game->result == RESULT_DRAW, full && !marked);
    assert_int_equal(gomoku_win_anywhere(&game->board, &anywhere), marked > 0);
}

static void random_games_end_as_the_reference_says(void **state)
{
    struct rng rng = rng_seeded(1);
    int draws = 0, long_wins = 0;

    for (int round = 0; round < 240; round++) {
        const int size = GOMOKU_SIZE_MIN + (round < 18 ? round : round % 6);
        struct gomoku_game game = empty_game(size);

        while (game.result == RESULT_NONE) {
            const int drawn = rng_below(&rng, size * size);
            const struct gomoku_point point = { drawn % size, drawn / size };
            const enum stone mover = game.turn;

            if (gomoku_play(&game, point) == RULING_LEGAL)
                check_move(&game, mover);
        }
        draws += game.result == RESULT_DRAW;
        long_wins += game.win.count > GOMOKU_FIVE;
    }
    assert_true(draws > 0 && long_wins > 0);
    (void)state;
}

static void every_line_of_five_wins_and_none_wraps_round(void **state)
{
    int lines = 0;

    for (int i = 0; i < 19 * 19 * GOMOKU_DIRECTIONS; i++) {
        const struct gomoku_point from = { i % 19, i / 19 % 19 }, step = gomoku_steps[i / 361];
        struct gomoku_game game = empty_game(19);

        for (int k = 0; k < GOMOKU_FIVE; k++) {
            const struct gomoku_point point = gomoku_point_along(from, step, k);

            game.turn = STONE_WHITE;
            gomoku_play(&game, (struct gomoku_point){ point.x % 19, (point.y + 19) % 19 });
        }
        assert_int_equal(game.result == RESULT_WHITE_WINS,
                         gomoku_board_contains(&game.board, gomoku_point_along(from, step, 4)));
        lines += game.result == RESULT_WHITE_WINS;
    }
    assert_int_equal(lines, 2 * 19 * 15 + 2 * 15 * 15);
    (void)state;
}

static void an_illegal_move_changes_nothing(void **state)
{
    struct gomoku_game game = empty_game(15);

    assert_int_equal(gomoku_play(&game, (struct gomoku_point){ 7, 7 }), RULING_LEGAL);
    assert_int_equal(gomoku_play(&game, (struct gomoku_point){ 7, 7 }), RULING_TAKEN);
    assert_int_equal(gomoku_play(&game, (struct gomoku_point){ 15, 0 }), RULING_OUTSIDE);
    assert_int_equal(gomoku_play(&game, (struct gomoku_point){ 0, -1 }), RULING_OUTSIDE);
    game.result = RESULT_DRAW;
    assert_int_equal(gomoku_play(&game, (struct gomoku_point){ 0, 0 }), RULING_NOT_IN_PLAY);
    assert_int_equal(game.turn, STONE_WHITE);
    assert_int_equal(gomoku_board_count(&game.board, STONE_NONE), 15 * 15 - 1);
    (void)state;
}

static void points_have_names_and_some_are_stars(void **state)
{
    const struct gomoku_board large = empty_game(19).board, small = empty_game(15).board;
    struct gomoku_point stars[GOMOKU_STARS_MAX], point;

    assert_string_equal(gomoku_point_name(&large, gomoku_board_centre(&large)).text, "j10");
    assert_string_equal(gomoku_point_name(&large, (struct gomoku_point){ 0, 18 }).text, "a1");
    assert_string_equal(gomoku_point_name(&small, stones_point(&small, "I15")).text, "i15");
    for (const char *const *bad = LIST("", "a", "a0", "a16", "p1", "1a", "a1x", "é1"); *bad; bad++)
        assert_false(gomoku_point_parse(&small, *bad, &point));
    assert_int_equal(gomoku_board_stars(&large, stars), 9);
    assert_int_equal(gomoku_board_stars(&small, stars), 5);
    assert_true(gomoku_board_is_star(&large, stones_point(&large, "d10")));
    assert_true(gomoku_board_is_star(&small, stones_point(&small, "l4")));
    (void)state;
}

static struct gomoku_board handicap(int size, int stones, enum gomoku_scatter scatter, int seed)
{
    const struct gomoku_board board =
        gomoku_terms_handicap(size, RULE_FREESTYLE, stones, scatter, seed).board;

    assert_int_equal(gomoku_board_count(&board, STONE_WHITE), stones);
    assert_int_equal(gomoku_board_count(&board, STONE_BLACK), 0);
    return board;
}

static void handicap_stones_take_the_centre_then_the_stars(void **state)
{
    const struct gomoku_board one = handicap(19, 1, SCATTER_STARS, 0);
    const struct gomoku_board two = handicap(19, 2, SCATTER_STARS, 0);

    assert_int_equal(gomoku_board_at(&one, stones_point(&one, "j10")), STONE_WHITE);
    assert_int_equal(gomoku_board_at(&two, stones_point(&two, "i10")), STONE_WHITE);
    assert_int_equal(gomoku_board_at(&two, stones_point(&two, "k10")), STONE_WHITE);
    for (int seed = 0; seed < 60; seed++) {
        const int stones = 3 + seed % 3;
        const struct gomoku_board board = handicap(seed % 2 ? 15 : 19, stones, SCATTER_STARS, seed);
        struct gomoku_point stars[GOMOKU_STARS_MAX];
        int on_stars = 0;

        for (int i = gomoku_board_stars(&board, stars); i-- > 0;)
            on_stars += gomoku_board_at(&board, stars[i]) == STONE_WHITE;
        assert_int_equal(on_stars, stones);
    }
    (void)state;
}

static void random_handicaps_vary_and_never_put_three_in_a_line(void **state)
{
    const struct gomoku_board first = handicap(19, 5, SCATTER_RANDOM, 1);
    struct gomoku_board marks;

    assert_memory_equal(first.stones, handicap(19, 5, SCATTER_RANDOM, 1).stones,
                        sizeof first.stones);
    assert_memory_not_equal(first.stones, handicap(19, 5, SCATTER_RANDOM, 2).stones,
                            sizeof first.stones);
    for (int seed = 0; seed < 1800; seed++) {
        const struct gomoku_board board =
            handicap(GOMOKU_SIZE_MIN + seed % 18, 5, SCATTER_RANDOM, seed);

        assert_int_equal(mark_lines(&board, STONE_WHITE, 3, &marks), 0);
    }
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_games_end_as_the_reference_says),
        cmocka_unit_test(every_line_of_five_wins_and_none_wraps_round),
        cmocka_unit_test(an_illegal_move_changes_nothing),
        cmocka_unit_test(points_have_names_and_some_are_stars),
        cmocka_unit_test(handicap_stones_take_the_centre_then_the_stars),
        cmocka_unit_test(random_handicaps_vary_and_never_put_three_in_a_line),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
