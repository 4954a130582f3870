/* The measures of a game. */
#include "mines/metrics.h"
#include "support/fixture/minefield.h"
#include "support/test.h"

/* The left clicks that finish the game when every blank is clicked before any number. */
static int clicks_to_clear(const struct mines_position *position)
{
    struct mines_game game = mines_game_from(position, (struct mines_rules){ 0 });
    int clicks = 0;

    for (int numbers = 0; numbers <= 1; numbers++)
        for (int cell = 0; cell < mines_size_cells(game.size); cell++)
            if (!position->field.mine[cell] && (position->field.number[cell] > 0) == numbers)
                clicks +=
                    mines_play(&game, (struct mines_move){ MOVE_OPEN, cell }) >= OUTCOME_OPENED;
    mines_game_free(&game);
    return clicks;
}

static void bbbv_is_the_fewest_clicks(void **state)
{
    struct mines_session session = { 0 };

    for (uint64_t seed = 0; seed < 200; seed++) {
        const int side = seed == 0 ? MINES_SIDE_MAX : 9;
        struct rng rng = rng_seeded(seed);

        mines_session_new(&session, (struct mines_size){ side, side, 1 + rng_below(&rng, 25) },
                          (struct mines_rules){ 0 }, &seed);
        for (int clicks = 1 + rng_below(&rng, 9); clicks > 0; clicks--)
            mines_session_play(&session, (struct mines_move){ MOVE_OPEN, rng_below(&rng, 81) }, 0);

        const struct mines_metrics metrics = mines_metrics_of(&session, 0);
        assert_int_equal(metrics.bbbv, clicks_to_clear(&session.start));
        assert_int_equal(metrics.bbbv - metrics.solved, clicks_to_clear(&session.game.position));
    }
    mines_session_free(&session);
    (void)state;
}

static void a_lost_game_has_an_estimate(void **state)
{
    struct mines_game board = minefield_game("6x1x2\nHHMHMH\n", (struct mines_rules){ 0 });
    struct mines_session session = { 0 };

    mines_session_load(&session, &board.position, board.rules);
    mines_session_play(&session, (struct mines_move){ MOVE_OPEN, 0 }, 1000);
    mines_session_play(&session, (struct mines_move){ MOVE_MARK, 0 }, 1100);
    mines_session_play(&session, (struct mines_move){ MOVE_CHORD, 1 }, 1200);
    mines_session_play(&session, (struct mines_move){ MOVE_OPEN, 2 }, 3000);

    struct mines_metrics metrics = mines_metrics_of(&session, 9000);
    assert_int_equal(metrics.solved, 1);
    assert_int_equal(metrics.bbbv, 3);
    assert_int_equal(metrics.left, 2);
    assert_int_equal(metrics.right, 1);
    assert_int_equal(metrics.chord, 1);
    assert_true(metrics.no_flag);
    assert_int_equal(mines_metrics_estimate(&metrics), 6000);
    mines_session_undo(&session, 3000);
    mines_session_play(&session, (struct mines_move){ MOVE_MARK, 2 }, 3000);
    metrics = mines_metrics_of(&session, 3000);
    assert_false(metrics.no_flag);
    assert_int_equal(metrics.effective, 2);
    mines_session_free(&session);
    mines_game_free(&board);
    (void)state;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bbbv_is_the_fewest_clicks),
        cmocka_unit_test(a_lost_game_has_an_estimate),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
