/* The top strength's search: its table, its network and the truth of its claims. */
#include <string.h>

#include "base/stopwatch.h"
#include "base/util.h"
#include "gomoku/engine/engine.h"
#include "gomoku/engine/features.h"
#include "gomoku/engine/proof.h"
#include "gomoku/engine/search.h"
#include "gomoku/engine/vct.h"
#include "support/test.h"
#include "tools/forced_win.h"
#include "tools/opening.h"

/* Any change to what the search does changes this; a refactoring must not. */
enum { SIGNATURE = 74338 };

static struct position position;

static struct engine_result think(struct engine *engine, const struct gomoku_game *game,
                                  struct engine_limits limits)
{
    struct engine_result result;

    limits.strength = GOMOKU_STRENGTHS;
    assert_true(engine_think(engine, &game->board, game->turn, &limits, &result));
    assert_int_equal(gomoku_check(game, result.move), RULING_LEGAL);
    return result;
}

static struct gomoku_game opening_for(struct engine *judge, int size, int rule, uint64_t seed)
{
    const struct opening_terms terms = { .size = size, .rule = rule, .lead = 300, .nodes = 200 };
    struct rng rng = rng_seeded(seed);

    return opening_draw(&terms, judge, &rng).game;
}

static void the_nodes_of_a_fixed_search_are_its_signature(void **state)
{
    struct engine *engine = engine_new();
    int64_t nodes = 0;

    (void)state;
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        struct gomoku_game game = opening_for(engine, rule ? 15 : 20, rule, 1);

        for (int move = 0; move < 4; move++) {
            struct engine_result result =
                think(engine, &game, (struct engine_limits){ .depth = 9, .nodes = 50000 });

            nodes += result.nodes;
            gomoku_play(&game, result.move);
        }
    }
    engine_free(engine);
    assert_int_equal(nodes, SIGNATURE);
}

static void every_feature_has_a_number_and_factors_of_its_own(void **state)
{
    static struct feature_factors factors[FEATURE_COUNT];
    int next = 0;

    (void)state;
    for (int a = 0; a < FEATURE_SHAPES; a++)
        for (int b = 0; b <= a; b++)
            for (int c = 0; c <= b; c++)
                for (int d = 0; d <= c; d++)
                    assert_int_equal(feature_of((const enum shape[]){ c, a, d, b }), next++);
    assert_int_equal(next, FEATURE_FOUL);
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        factors[feature] = feature_factors(feature);
        for (int i = 0; i < factors[feature].count; i++)
            assert_in_range(factors[feature].factors[i], 0, FEATURE_FACTOR_COUNT - 1);
        for (int other = 0; other < feature; other++)
            assert_true(memcmp(&factors[other], &factors[feature], sizeof(factors[0])) != 0);
    }
}

static void the_networks_sums_match_a_recomputation(void **state)
{
    struct rng rng = rng_seeded(1);
    struct network_sums running, fresh;
    struct gomoku_board board;
    struct move_list list;

    (void)state;
    for (int size = GOMOKU_SIZE_MIN; size <= GOMOKU_SIZE_MAX; size++) {
        gomoku_board_init(&board, size, size % RULE_COUNT);
        position_set(&position, &board, STONE_BLACK);
        network_sum(&position, &running);
        assert_memory_equal(&running, &(struct network_sums){ 0 }, sizeof(running));
        for (int ply = 0; ply < 3 * size; ply++) {
            moves_all(&position, &list);
            position_play(&position, list.cells[rng_below(&rng, list.count)]);
            network_advance(&position, ply, &running);
            network_sum(&position, &fresh);
            assert_memory_equal(&running, &fresh, sizeof(fresh));
        }
    }
}

static void the_table_keeps_the_deepest_until_it_forgets(void **state)
{
    struct transposition_entry entry = { .cell = GRID_CELLS - 1,
                                         .score = -SCORE_WIN,
                                         .estimate = -NETWORK_SCORE_MAX,
                                         .error = NETWORK_ERROR_MAX,
                                         .depth = TRANSPOSITION_DEPTH_MAX,
                                         .bound = BOUND_UPPER,
                                         .thorough = true };
    struct transposition_entry found;
    struct transposition_table table = { 0 };

    (void)state;
    transposition_prepare(&table, 1 << 20, 1 << 16);
    assert_int_equal(table.count * sizeof(table.buckets[0]), 1 << 16);
    transposition_store(&table, 5, &entry);
    for (uint64_t rival = 1; rival <= 2 * TRANSPOSITION_BUCKET_SLOTS; rival++)
        transposition_store(&table, 5 + rival * table.count,
                            &(struct transposition_entry){ .depth = 1 });
    assert_true(transposition_find(&table, 5, &found));
    assert_true(found.cell == entry.cell && found.score == entry.score &&
                found.estimate == entry.estimate && found.error == entry.error &&
                found.depth == entry.depth && found.bound == entry.bound && found.thorough);
    assert_false(transposition_find(&table, 5 + (1ULL << 63), &found));
    transposition_forget(&table);
    assert_false(transposition_find(&table, 5, &found));

    /* A forgotten entry takes no room, however deep it was. */
    for (uint64_t slot = 1; slot <= TRANSPOSITION_BUCKET_SLOTS; slot++)
        transposition_store(&table, 5 + slot * table.count, &(struct transposition_entry){ 0 });
    for (uint64_t slot = 1; slot <= TRANSPOSITION_BUCKET_SLOTS; slot++)
        assert_true(transposition_find(&table, 5 + slot * table.count, &found));
    transposition_release(&table);
}

struct advisers {
    struct prover *prover;
    struct engine *engine;
};

/* The proof search knows only threats, so the engine is asked for the quiet moves. */
static bool advise(void *context, const struct gomoku_board *board, enum stone attacker, int moves,
                   struct gomoku_point *move)
{
    const struct engine_limits limits = { .strength = GOMOKU_STRENGTHS, .nodes = 300000 };
    struct advisers *advisers = context;
    struct engine_result result;

    if (forced_win_ask_prover(advisers->prover, board, attacker, moves, move))
        return true;
    if (!engine_think(advisers->engine, board, attacker, &limits, &result))
        return false;
    *move = result.move;
    return result.decided_in > 0;
}

/* Plays a game out, checks each claim that is short enough, and returns how many there were. */
static int check_claims(struct advisers *advisers, struct engine *engine, struct gomoku_game game)
{
    enum { STONES_MAX = 11 };
    int claims = 0;

    for (int ply = 0; game.result == RESULT_NONE && ply < 50; ply++) {
        struct engine_result result =
            think(engine, &game, (struct engine_limits){ .nodes = ply % 2 ? 2500 : 250 });
        int stones = abs(result.decided_in);
        const struct forced_win_claim claim = {
            .board = &game.board,
            .attacker = result.decided_in > 0 ? game.turn : stone_other(game.turn),
            .to_move = game.turn,
            .moves = (stones + 1) / 2,
            .advise = advise,
            .context = advisers,
        };

        if (stones > 5 && stones <= STONES_MAX) {
            assert_true(forced_win_check(&claim, NULL));
            claims++;
        }
        gomoku_play(&game, result.move);
    }
    return claims;
}

static void claimed_wins_and_losses_hold_against_every_defence(void **state)
{
    struct advisers advisers = { prover_new(), engine_new() };
    struct engine *engine = engine_new();

    (void)state;
    for (int rule = 0; rule < RULE_COUNT; rule++)
        for (int claims = 0, seed = 2; claims < 6; seed++)
            claims += check_claims(&advisers, engine, opening_for(engine, 12, rule, seed));
    engine_free(engine);
    engine_free(advisers.engine);
    prover_free(advisers.prover);
}

/* The stones of the win that vct_solve() finds for the side to move, or 0. */
static int win_by_threats(const struct gomoku_game *game)
{
    static struct search search;
    const struct search_limits limits = { .fours = 16, .nodes = INT64_MAX, .deadline = NEVER };
    struct transposition_table table = { 0 };

    position_set(&search.position, &game->board, game->turn);
    transposition_prepare(&table, 1 << 20, 1 << 20);
    search_begin(&search, &limits, &table);

    const int score = vct_solve(&search, 20000);

    transposition_release(&table);
    return score ? SCORE_WIN - score : 0;
}

struct threat_tally {
    int proved, missed; /* of the proof search's wins; it knows more threats under Renju */
    int checked;
};

static void check_threats(struct advisers *advisers, const struct gomoku_game *game,
                          struct threat_tally *tally)
{
    const struct proof_task task = { game->turn, game->turn, .moves = 5, .nodes = 2000 };
    const int stones = win_by_threats(game);
    const struct forced_win_claim claim = { &game->board,     game->turn, game->turn,
                                            (stones + 1) / 2, advise,     advisers };

    if (prover_solve(advisers->prover, &game->board, &task).outcome == PROOF_WIN) {
        tally->proved++;
        tally->missed += !stones;
    }
    if (stones > 5 && stones <= 11) {
        assert_true(forced_win_check(&claim, NULL));
        tally->checked++;
    }
}

static void wins_by_threats_are_found_and_hold_against_every_defence(void **state)
{
    struct advisers advisers = { prover_new(), engine_new() };
    struct engine *engine = engine_new();

    (void)state;
    for (int rule = 0; rule < RULE_COUNT; rule++) {
        struct threat_tally tally = { 0 };

        for (int seed = 1; tally.checked < 5; seed++) {
            struct gomoku_game game = opening_for(engine, 12, rule, seed);

            for (int ply = 0; game.result == RESULT_NONE && ply < 30; ply++) {
                check_threats(&advisers, &game, &tally);
                gomoku_play(&game,
                            think(engine, &game, (struct engine_limits){ .nodes = 60 }).move);
            }
        }
        assert_in_range(tally.missed, 0, tally.proved / 5);
    }
    engine_free(engine);
    engine_free(advisers.engine);
    prover_free(advisers.prover);
}

static void a_search_learns_from_the_last_unless_that_is_forgotten(void **state)
{
    const struct engine_limits limits = { .depth = 7, .nodes = 100000, .steady = true };
    struct engine *engine = engine_new();
    struct gomoku_game game = opening_for(engine, 15, RULE_FREESTYLE, 3);

    (void)state;
    engine_forget(engine);

    struct engine_result first = think(engine, &game, limits);

    assert_int_equal(first.depth, limits.depth);
    assert_int_not_equal(think(engine, &game, limits).nodes, first.nodes);
    engine_forget(engine);
    assert_int_equal(think(engine, &game, limits).nodes, first.nodes);
    think(engine, &game, (struct engine_limits){ .nodes = 5000, .memory = 1, .threads = 4 });
    engine_free(engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nodes_of_a_fixed_search_are_its_signature),
        cmocka_unit_test(every_feature_has_a_number_and_factors_of_its_own),
        cmocka_unit_test(the_networks_sums_match_a_recomputation),
        cmocka_unit_test(the_table_keeps_the_deepest_until_it_forgets),
        cmocka_unit_test(claimed_wins_and_losses_hold_against_every_defence),
        cmocka_unit_test(wins_by_threats_are_found_and_hold_against_every_defence),
        cmocka_unit_test(a_search_learns_from_the_last_unless_that_is_forgotten),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
