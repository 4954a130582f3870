/* The engine on several threads. This is small, so that the thread sanitizer can run it. */
#include "gomoku/engine/engine.h"
#include "gomoku/rules.h"
#include "support/test.h"

static void threads_play_a_game_out_and_add_their_nodes(void **state)
{
    const struct engine_limits limits = { .strength = GOMOKU_STRENGTHS,
                                          .nodes = 600,
                                          .threads = 3 };
    struct engine *engine = engine_new();
    struct gomoku_game game = { .turn = STONE_BLACK };
    struct engine_result result;
    int64_t most = 0;

    (void)state;
    gomoku_board_init(&game.board, 7, RULE_RENJU);
    while (game.result == RESULT_NONE) {
        assert_true(engine_think(engine, &game.board, game.turn, &limits, &result));
        assert_int_equal(gomoku_play(&game, result.move), RULING_LEGAL);
        most = result.nodes > most ? result.nodes : most;
    }
    assert_true(most > limits.nodes + 2);
    engine_free(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_play_a_game_out_and_add_their_nodes),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
