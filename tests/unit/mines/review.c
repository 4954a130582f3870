/* The review of a game, held against a list of every layout of mines. */
#include "mines/review/review.h"

#include <math.h>
#include <string.h>

#include "base/util.h"
#include "support/fixture/minefield.h"
#include "support/test.h"

enum { CELLS_MAX = 20, LAYOUTS_MAX = 16000, GAMES = 600 };

static struct mines_session session;
static struct review review;

static int tear_down(void **state)
{
    mines_session_free(&session);
    review_free(&review);
    (void)state;
    return 0;
}

static void load(const char *text)
{
    struct mines_game game = minefield_game(text, (struct mines_rules){ 0 });

    mines_session_load(&session, &game.position, game.rules);
    mines_game_free(&game);
}

static void play(enum mines_move_kind kind, int cell, int64_t ms)
{
    mines_session_play(&session, (struct mines_move){ kind, cell }, ms);
}

static void look_back(int64_t work)
{
    review_free(&review);
    review = review_of(&session, work, NULL);
}

/* The reference. A layout has a bit for each cell. */

static uint32_t layouts[LAYOUTS_MAX], neighbours[CELLS_MAX];
static int layout_count, cells;

static int number_in(uint32_t layout, int cell)
{
    return __builtin_popcount(layout & neighbours[cell]);
}

static void list_layouts(uint32_t layout, int from, int mines)
{
    if (mines == 0)
        layouts[layout_count++] = layout;
    for (int cell = from; cell < cells && mines > 0; cell++)
        list_layouts(layout | 1U << cell, cell + 1, mines - 1);
}

static void start_reference(struct mines_size size)
{
    cells = mines_size_cells(size);
    layout_count = 0;
    list_layouts(0, 0, size.mines);
    memset(neighbours, 0, sizeof neighbours);
    for (int cell = 0; cell < cells; cell++)
        for (int other = 0; other < cells; other++)
            if (other != cell && mines_cell_near(size, cell, other))
                neighbours[cell] |= 1U << other;
}

static void keep_layouts_that_fit(const struct mines_game *game)
{
    for (int cell = 0; cell < cells; cell++)
        for (int i = layout_count; mines_game_is_open(game, cell) && i-- > 0;)
            if (layouts[i] >> cell & 1 ||
                number_in(layouts[i], cell) != game->position.field.number[cell])
                layouts[i] = layouts[--layout_count];
}

static double chance_of_a_mine(uint32_t among)
{
    int hits = 0;

    for (int i = 0; i < layout_count; i++)
        hits += (layouts[i] & among) != 0;
    return (double)hits / layout_count;
}

/* Whether swapping the cells of `set` turns every layout into one that looks the same outside it.
 */
static bool swaps_unseen(uint32_t set, uint32_t one_side)
{
    for (int i = 0; i < layout_count; i++) {
        const uint32_t layout = layouts[i], twin = layout ^ set;

        if (((layout & set) != one_side && (twin & set) != one_side) ||
            __builtin_popcount(twin) != __builtin_popcount(layout))
            return false;
        for (int cell = 0; cell < cells; cell++)
            if (!((layout | set) >> cell & 1) && number_in(layout, cell) != number_in(twin, cell))
                return false;
    }
    return true;
}

static bool is_fifty_fifty(int cell)
{
    for (int i = 1; i < layout_count; i++) {
        const uint32_t set = layouts[0] ^ layouts[i];

        if (set >> cell & 1 && swaps_unseen(set, layouts[0] & set))
            return true;
    }
    return false;
}

static bool any_safe(const struct mines_game *game)
{
    for (int cell = 0; cell < cells; cell++)
        if (!mines_game_is_open(game, cell) && chance_of_a_mine(1U << cell) == 0)
            return true;
    return false;
}

struct expected {
    struct moment moments[CELLS_MAX];
    int count, fifty_fifties, chords;
    double survival;
};

static void expect(struct expected *expected, struct mines_move move)
{
    const struct mines_game *game = &session.game;
    const uint32_t reach = move.kind == MOVE_CHORD ? neighbours[move.cell] : 1U << move.cell;
    uint32_t risked = 0;

    keep_layouts_that_fit(game);
    for (int cell = 0; cell < cells; cell++) {
        if (!(reach >> cell & 1) || !mines_game_can_open(game, cell))
            continue;

        const double chance = chance_of_a_mine(1U << cell);
        const bool safe = any_safe(game), fifty_fifty = chance == 0.5 && is_fifty_fifty(cell);
        const enum moment_kind guess =
            safe && !fifty_fifty ? MOMENT_NEEDLESS_GUESS : MOMENT_FORCED_GUESS;

        if (chance == 0)
            continue;
        risked |= 1U << cell;
        expected->fifty_fifties += safe && fifty_fifty;
        expected->moments[expected->count++] =
            (struct moment){ chance == 1 ? MOMENT_CERTAIN_MINE : guess, session.step_count, cell,
                             .chance = chance };
    }
    expected->chords += __builtin_popcount(risked) > 1;
    expected->survival *= 1 - chance_of_a_mine(risked);
}

/* A lucky player, who mostly keeps off the mines and mostly flags them. */
static void play_at_random(struct rng *rng, struct expected *expected)
{
    while (!mines_game_over(&session.game)) {
        const int cell = rng_below(rng, cells);
        const bool mine = session.game.position.field.mine[cell];
        const bool marks = mine != (rng_below(rng, 12) == 0);
        const struct mines_move move = { mines_game_is_open(&session.game, cell) ? MOVE_CHORD
                                         : marks                                 ? MOVE_MARK
                                                                                 : MOVE_OPEN,
                                         cell };
        struct mines_game trial = mines_game_copy(&session.game);

        if (mines_play(&trial, move) > OUTCOME_MARKED && session.game.opened > 0)
            expect(expected, move);
        mines_game_free(&trial);
        mines_session_play(&session, move, 0);
    }
}

static void kinds_and_chances_agree_with_every_layout_listed(void **state)
{
    static const struct mines_size sizes[] = { { 5, 4, 4 }, { 2, 9, 4 }, { 6, 3, 5 }, { 2, 8, 3 } };
    int seen[MOMENT_KINDS] = { 0 }, fifty_fifties = 0, chords = 0;
    struct rng rng = rng_seeded(1);

    for (uint64_t seed = 0; seed < GAMES; seed++) {
        const struct mines_rules rules = { .flood = seed % 7 ? FLOOD_8 : FLOOD_4,
                                           .marks = seed % 3 };
        struct expected expected = { .survival = 1 };
        int found = 0;

        mines_session_new(&session, sizes[seed % 4], rules, &seed);
        start_reference(session.game.size);
        play_at_random(&rng, &expected);
        look_back(REVIEW_WORK_DEFAULT);
        for (int i = 0; i < review.count; i++) {
            const struct moment *got = &review.moments[i];

            if (!moment_is_opening(got))
                continue;
            assert_true(found < expected.count);

            const struct moment *wanted = &expected.moments[found++];

            assert_int_equal(got->step, wanted->step);
            assert_int_equal(got->cell, wanted->cell);
            assert_int_equal(got->kind, wanted->kind);
            assert_true(fabs(got->chance - wanted->chance) < 1e-12);
            seen[got->kind]++;
        }
        assert_int_equal(found, expected.count);
        assert_true(fabs(review.survival - expected.survival) < 1e-12);
        fifty_fifties += expected.fifty_fifties;
        chords += expected.chords;
    }
    for (enum moment_kind kind = 0; kind < MOMENT_UNJUDGED; kind++)
        assert_true(seen[kind] >= 10);
    assert_true(fifty_fifties >= 5 && chords >= 10);
    (void)state;
}

static void slips_and_waits_are_listed_and_the_costliest_is_named(void **state)
{
    static const enum moment_kind kinds[] = { MOMENT_WASTED, MOMENT_WRONG_FLAG, MOMENT_HESITATION };

    load("3x3x2\nHHH\nHHH\nMHM\n");
    play(MOVE_OPEN, 0, 0);
    play(MOVE_OPEN, 0, 300);
    play(MOVE_CHORD, 4, 600);
    play(MOVE_MARK, 7, 800);
    play(MOVE_MARK, 7, 1000);
    look_back(REVIEW_WORK_DEFAULT);
    assert_int_equal(review.worst, HABIT_WASTED_CLICKS);

    play(MOVE_OPEN, 7, 6000);
    look_back(REVIEW_WORK_DEFAULT);
    assert_int_equal(review.count, COUNT_OF(kinds));
    for (int i = 0; i < COUNT_OF(kinds); i++)
        assert_int_equal(review.moments[i].kind, kinds[i]);
    assert_int_equal(review.moments[0].clicks, 2);
    assert_int_equal(review.moments[2].waited, 5000);
    assert_int_equal(review.worst, HABIT_HESITATION);
    assert_true(review.survival == 1);
    (void)state;
}

static void the_habit_that_lost_the_game_cost_most(void **state)
{
    load("3x3x2\nHHH\nHHH\nMHM\n");
    play(MOVE_OPEN, 0, 0);
    play(MOVE_MARK, 7, 100);
    play(MOVE_CHORD, 3, 60000);
    look_back(REVIEW_WORK_DEFAULT);
    assert_int_equal(review.worst, HABIT_WRONG_FLAGS);
    assert_true(review.fatal && review.survival == 0);
    (void)state;
}

static void a_flag_on_the_way_to_a_question_mark_is_not_wrong(void **state)
{
    load("3x3x2\nHHH\nHHH\nMHM\n");
    mines_session_set_marks(&session, true);
    play(MOVE_OPEN, 0, 0);
    play(MOVE_MARK, 7, 0);
    play(MOVE_MARK, 7, 0);
    look_back(REVIEW_WORK_DEFAULT);
    assert_int_equal(review.count, 0);
    assert_int_equal(review.worst, HABIT_NONE);
    (void)state;
}

static void past_the_work_limit_a_guess_is_left_unjudged(void **state)
{
    load("3x3x2\n1MH\nHHH\nHHM\n");
    play(MOVE_OPEN, 4, 0);
    play(MOVE_OPEN, 5, 0);
    look_back(1);
    assert_int_equal(review.count, 2);
    assert_int_equal(review.tally[MOMENT_UNJUDGED], 2);
    (void)state;
}

#define review_test(test) cmocka_unit_test_teardown(test, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        review_test(kinds_and_chances_agree_with_every_layout_listed),
        review_test(slips_and_waits_are_listed_and_the_costliest_is_named),
        review_test(the_habit_that_lost_the_game_cost_most),
        review_test(a_flag_on_the_way_to_a_question_mark_is_not_wrong),
        review_test(past_the_work_limit_a_guess_is_left_unjudged),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
