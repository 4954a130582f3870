/* The trainer's copy of the network, and the side lines of self-play. */
#include <math.h>

#include "base/buffer.h"
#include "support/test.h"
#include "tools/model.h"
#include "tools/sideline.h"

enum { POSITIONS = 8 };

static struct position position;

static struct opening draw(struct engine *judge, int rule, struct rng *rng)
{
    const struct opening_terms terms = { .size = 12 + rng_below(rng, 9),
                                         .rule = rule,
                                         .stones = 10 + rng_below(rng, 10),
                                         .lead = 400,
                                         .nodes = 100 };

    return opening_draw(&terms, judge, rng);
}

static int score_of(const struct gomoku_game *game)
{
    struct network_sums sums;

    position_set(&position, &game->board, game->turn);
    network_sum(&position, &sums);
    return network_estimate(&position, &sums).score;
}

/* A game whose only search gave the network's own score. */
static void write_game(struct buffer *text, const struct opening *opening)
{
    const int score = score_of(&opening->game);
    struct move_list list;

    moves_all(&position, &list);

    const struct gomoku_point move = cell_point(list.cells[0]);

    buffer_printf(text, "%d %d", position.size, (int)position.rule);
    for (int i = 0; i < opening->count; i++)
        buffer_printf(text, " %d,%d", opening->moves[i].x, opening->moves[i].y);
    buffer_printf(text, " %d,%d:%d,%d:%d\n", move.x, move.y, move.x, move.y, score);
}

static void the_trainer_and_the_engine_give_a_position_one_chance(void **state)
{
    static struct model model;
    struct engine *judge = engine_new();
    struct rng rng = rng_seeded(1);
    struct training_set set = { 0 };
    struct buffer text = { 0 };
    int links = 0;

    (void)state;
    for (int i = 0; i < WEIGHT_COUNT; i++)
        model.weights[i] = (float)weights[i] / WEIGHT_ONE;
    for (int i = 0; i < POSITIONS * RULE_COUNT; i++) {
        const struct opening opening = draw(judge, i % RULE_COUNT, &rng);

        write_game(&text, &opening);
    }

    FILE *file = fmemopen(text.data, text.length, "r");

    training_set_read(&set, &set, file);
    for (int i = 0; i < set.count; i++) {
        struct model_losses losses = { 0 };

        model_study(&model, &set.all[i], &losses);
        assert_true(sqrt(losses.value) < 0.01);
        links += set.all[i].link_count;
    }
    assert_true(set.count > POSITIONS && links > set.count);
    fclose(file);
    training_set_free(&set);
    buffer_free(&text);
    engine_free(judge);
}

static void a_side_line_is_legal_and_leaves_the_game_open(void **state)
{
    struct engine *judge = engine_new();
    struct rng rng = rng_seeded(2);
    int moves = 0, cell;

    (void)state;
    for (int i = 0; i < POSITIONS * RULE_COUNT; i++) {
        struct gomoku_game game = draw(judge, i % RULE_COUNT, &rng).game;
        const struct sideline line = sideline_draw(&game, score_of(&game), &rng);

        for (int move = 0; move < line.count; move++)
            assert_int_equal(gomoku_play(&game, line.moves[move]), RULING_LEGAL);
        position_set(&position, &game.board, game.turn);
        assert_true(!line.count || !moves_settled(&position, &cell));
        moves += line.count;
    }
    assert_true(moves > POSITIONS * RULE_COUNT);
    engine_free(judge);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trainer_and_the_engine_give_a_position_one_chance),
        cmocka_unit_test(a_side_line_is_legal_and_leaves_the_game_open),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
