/* The lessons' diagrams and drills, held against a count of every layout. */
#include <math.h>

#include "base/util.h"
#include "mines/lessons/supply.h"
#include "mines/lessons/tutorial.h"
#include "support/fixture/minefield.h"
#include "support/test.h"

enum { CELLS = 64, DRILLS = 6, ANY_COUNT = -1 };

/* The reference. A set of cells is the bits of a word. */

struct puzzle {
    struct mines_size size;
    uint64_t covered, numbers;
    int need[CELLS];        /* of each number, less its flags */
    uint64_t around[CELLS]; /* the covered neighbours of each number */
    int mines_left;
};

struct tally {
    double layouts, mined[CELLS];
};

#define BIT(cell) (UINT64_C(1) << (cell))

static int count_of(uint64_t set)
{
    return __builtin_popcountll(set);
}

static void find_neighbours(struct puzzle *puzzle)
{
    for (int a = 0; a < mines_size_cells(puzzle->size); a++)
        for (int b = 0; b < mines_size_cells(puzzle->size); b++)
            if (mines_cell_near(puzzle->size, a, b))
                puzzle->around[a] |= BIT(b) & puzzle->covered;
}

/* With `trust_flags` they are taken for mines; else they are covered cells like any other. */
static struct puzzle puzzle_of(const struct mines_game *game, bool trust_flags)
{
    struct puzzle puzzle = { .size = game->size, .mines_left = game->size.mines };

    for (int cell = 0; cell < CELLS; cell++) {
        if (mines_game_is_open(game, cell)) {
            puzzle.numbers |= BIT(cell);
            puzzle.need[cell] += game->position.field.number[cell];
        } else if (trust_flags && game->position.cover[cell] == COVER_FLAG) {
            puzzle.mines_left--;
            for (int other = 0; other < CELLS; other++)
                puzzle.need[other] -= mines_cell_near(game->size, cell, other);
        } else {
            puzzle.covered |= BIT(cell);
        }
    }
    find_neighbours(&puzzle);
    return puzzle;
}

static double choose(int n, int k)
{
    double ways = k >= 0 && k <= n;

    for (int i = 0; i < k && ways > 0; i++)
        ways = ways * (n - i) / (i + 1);
    return ways;
}

/* Tries both values of each `undecided` cell. The `far` cells touch none of the numbers. */
static void enumerate(const struct puzzle *puzzle, uint64_t undecided, uint64_t mines, uint64_t far,
                      struct tally *tally)
{
    for (uint64_t rest = puzzle->numbers; rest;) {
        const int number = patch_take(&rest), placed = count_of(puzzle->around[number] & mines);

        if (placed > puzzle->need[number] ||
            placed + count_of(puzzle->around[number] & undecided) < puzzle->need[number])
            return;
    }
    if (undecided) {
        const int cell = patch_take(&undecided);

        enumerate(puzzle, undecided, mines, far, tally);
        enumerate(puzzle, undecided, mines | BIT(cell), far, tally);
        return;
    }

    const bool counted = puzzle->mines_left != ANY_COUNT;
    const int left = puzzle->mines_left - count_of(mines);
    const double ways = counted ? choose(count_of(far), left) : 1;
    tally->layouts += ways;
    while (mines)
        tally->mined[patch_take(&mines)] += ways;
    for (uint64_t rest = far; rest;)
        tally->mined[patch_take(&rest)] += counted ? choose(count_of(far) - 1, left - 1) : 0.5;
}

static struct tally tally_of(const struct puzzle *puzzle)
{
    struct tally tally = { 0 };
    uint64_t near = 0;

    for (uint64_t rest = puzzle->numbers; rest;)
        near |= puzzle->around[patch_take(&rest)];
    enumerate(puzzle, near, 0, puzzle->covered & ~near, &tally);
    assert_true(tally.layouts > 0);
    return tally;
}

/* The covered cells that these numbers prove safe or mined, without the count of mines. */
static uint64_t proven_by(struct puzzle puzzle, uint64_t numbers)
{
    uint64_t proven = 0;

    puzzle.numbers = numbers;
    puzzle.mines_left = ANY_COUNT;

    const struct tally tally = tally_of(&puzzle);
    for (int cell = 0; cell < CELLS; cell++)
        if (tally.mined[cell] == 0 || tally.mined[cell] == tally.layouts)
            proven |= BIT(cell) & puzzle.covered;
    return proven;
}

static uint64_t proven_by_one_or_two(const struct puzzle *puzzle, bool two)
{
    uint64_t proven = 0;

    for (int a = 0; a < CELLS; a++)
        for (int b = a; b < (two ? CELLS : a + 1); b++)
            if (puzzle->numbers & BIT(a) && puzzle->numbers & BIT(b) &&
                puzzle->around[a] & puzzle->around[b])
                proven |= proven_by(*puzzle, BIT(a) | BIT(b));
    return proven;
}

static uint64_t cells_with(const struct drill *drill, enum drill_part part)
{
    uint64_t cells = 0;

    for (int cell = 0; cell < CELLS; cell++)
        cells |= drill->parts[cell] == part ? BIT(cell) : 0;
    return cells;
}

/* Diagrams */

static void every_diagram_is_true(void **state)
{
    (void)state;
    assert_true(LESSON_MIXED - LESSON_TUTORIAL - 1 >= 12);
    for (const struct lesson *lesson = lessons; lesson < lessons + LESSON_MIXED; lesson++) {
        const char *rows = lesson->diagram;
        const int width = (int)strcspn(rows, "/"), height = ((int)strlen(rows) + 1) / (width + 1);
        struct puzzle puzzle = { .size = { width, height, 0 },
                                 .mines_left = lesson->goal == GOAL_COUNT ? 1 : ANY_COUNT };

        for (int cell = 0; cell < width * height; cell++) {
            const char sign = rows[cell + cell / width];

            puzzle.covered |= strchr(".+!%", sign) ? BIT(cell) : 0;
            puzzle.numbers |= sign >= 'a' ? BIT(cell) : 0;
            puzzle.need[cell] += sign >= 'a' ? sign - 'a' + 1 : 0;
            for (int other = 0; sign == 'F' && other < width * height; other++)
                puzzle.need[other] -= mines_cell_near(puzzle.size, cell, other);
        }
        find_neighbours(&puzzle);

        const struct tally tally = tally_of(&puzzle);
        for (int cell = 0; cell < width * height; cell++) {
            const char sign = rows[cell + cell / width];

            if (puzzle.covered & BIT(cell) &&
                ((sign == '+') != (tally.mined[cell] == 0) ||
                 (sign == '!') != (tally.mined[cell] == tally.layouts)))
                fail_msg("cell %d of the diagram of %s is wrong", cell, lesson->name);
        }
    }
}

/* Drills */

static void check_odds(const struct drill *drill)
{
    const struct mines_game *game = &drill->session.game;
    const struct puzzle puzzle = puzzle_of(game, false);
    const struct tally tally = tally_of(&puzzle);

    for (int cell = 0; cell < CELLS; cell++) {
        if (puzzle.covered & BIT(cell))
            assert_true(fabs(drill->odds[cell] - tally.mined[cell] / tally.layouts) < 1e-9);
        if (game->position.cover[cell] == COVER_FLAG || drill->parts[cell] == PART_MINE)
            assert_true(drill->odds[cell] == 1);
        if (drill->parts[cell] == PART_SAFE)
            assert_true(drill->odds[cell] == 0);
    }
}

/* The clues must prove a safe cell, fewer numbers nothing, and they must read as the title does. */
static void check_pattern(const struct drill *drill, const struct puzzle *puzzle)
{
    const struct lesson *lesson = &lessons[drill->lesson];
    const uint64_t clues = cells_with(drill, PART_CLUE);
    const bool of_three = lesson->patterns & (1U << PATTERN_CORNER | 1U << PATTERN_CHAIN);
    int needs = 0, shown = 0, titled = 0;

    assert_true(proven_by(*puzzle, clues) & cells_with(drill, PART_SAFE));
    assert_false(proven_by_one_or_two(puzzle, of_three));
    for (uint64_t rest = clues; rest;) {
        const int clue = patch_take(&rest);

        needs += puzzle->need[clue];
        shown += drill->session.game.position.field.number[clue];
    }
    for (const char *sign = lesson->title; *sign; sign++)
        titled += *sign == '1' ? 1 : *sign == '2' ? 2 : 0;
    if (lesson->reduction == REDUCTION_NEVER)
        assert_true(needs == titled && shown == titled);
    if (lesson->reduction == REDUCTION_ALWAYS)
        assert_true(shown > needs);
    if (of_three)
        assert_int_equal(count_of(clues), 3);
}

static void check_guess(const struct drill *drill, const struct puzzle *puzzle)
{
    uint64_t guesses = cells_with(drill, PART_GUESS);
    const uint64_t others = puzzle->covered & ~guesses;
    const bool fifty_fifty = lessons[drill->lesson].goal == GOAL_FIFTY_FIFTY;

    assert_true(guesses && others);

    const int guess = patch_take(&guesses);
    for (uint64_t rest = puzzle->covered; rest;) {
        const int cell = patch_take(&rest);

        assert_true(drill->odds[cell] > 0 && drill->odds[cell] < 1);
        if (!fifty_fifty && others & BIT(cell))
            assert_true(drill->odds[cell] > drill->odds[guess]);
    }
    if (!fifty_fifty)
        return;
    assert_int_equal(count_of(guesses), 1);

    /* No number, shown now or later, touches just one of the pair. */
    const int twin = patch_take(&guesses);
    for (uint64_t rest = puzzle->numbers | others; rest;) {
        const int cell = patch_take(&rest);

        assert_int_equal(mines_cell_near(puzzle->size, cell, guess),
                         mines_cell_near(puzzle->size, cell, twin));
    }
}

static void solve(struct drill *drill, struct rng *rng)
{
    uint64_t mines = cells_with(drill, PART_MINE), clues = cells_with(drill, PART_CLUE);
    uint64_t answers = cells_with(drill, PART_SAFE) | cells_with(drill, PART_GUESS);

    while (drill->par > 0 && mines)
        drill_play(drill, (struct mines_move){ MOVE_MARK, patch_take(&mines) }, rng);
    assert_int_equal(drill->verdict, DRILL_UNANSWERED);
    drill_play(drill,
               drill->par > 0 ? (struct mines_move){ MOVE_CHORD, patch_take(&clues) }
                              : (struct mines_move){ MOVE_OPEN, patch_take(&answers) },
               rng);
    assert_int_equal(drill->verdict, DRILL_RIGHT);
}

static void every_drill_needs_its_idea_and_nothing_simpler_helps(void **state)
{
    struct rng rng = rng_seeded(1);

    (void)state;
    for (int n = DRILLS; n < DRILLS * LESSON_MIXED; n++) {
        const enum lesson_goal goal = lessons[n / DRILLS].goal;
        struct drill drill;

        assert_true(supply_drill(n / DRILLS, NULL, &rng, NULL, &drill));

        const struct puzzle puzzle = puzzle_of(&drill.session.game, true);
        check_odds(&drill);
        if (goal == GOAL_PATTERN)
            check_pattern(&drill, &puzzle);
        else if (goal == GOAL_COUNT)
            assert_false(proven_by(puzzle, puzzle.numbers));
        else if (goal == GOAL_CLICKS)
            assert_true(drill.par < count_of(cells_with(&drill, PART_SAFE)));
        else
            check_guess(&drill, &puzzle);
        solve(&drill, &rng);
        drill_free(&drill);
    }
}

static void a_pattern_comes_in_every_rotation(void **state)
{
    struct rng rng = rng_seeded(2);
    unsigned seen = 0;

    (void)state;
    for (int i = 0; i < 40; i++) {
        struct drill drill;

        assert_true(supply_drill(1, NULL, &rng, NULL, &drill));

        uint64_t clues = cells_with(&drill, PART_CLUE);
        const int a = patch_take(&clues), b = patch_take(&clues);
        const struct puzzle puzzle = puzzle_of(&drill.session.game, true);
        uint64_t shared = puzzle.around[a] & puzzle.around[b];
        const int wall = patch_take(&shared);

        seen |= b == a + 1 ? 1U << (wall < a) : 4U << (wall % SUPPLY_SIDE < a % SUPPLY_SIDE);
        drill_free(&drill);
    }
    assert_int_equal(seen, 15);
}

static void a_wrong_move_shows_a_layout_that_fits_every_number(void **state)
{
    struct rng rng = rng_seeded(3);

    (void)state;
    for (int i = 0; i < 40; i++) {
        const enum mines_move_kind kind = i % 2 ? MOVE_OPEN : MOVE_MARK;
        struct drill drill;
        int cell = 0, mines = 0;

        assert_true(supply_drill(1, NULL, &rng, NULL, &drill));

        /* The move is one that luck would reward. */
        const struct mines_game *game = &drill.session.game;
        while (cell < CELLS &&
               (!mines_game_can_open(game, cell) || drill.odds[cell] == 0 ||
                drill.odds[cell] == 1 || game->position.field.mine[cell] != (kind == MOVE_MARK)))
            cell++;
        assert_true(cell < CELLS);
        drill_play(&drill, (struct mines_move){ kind, cell }, &rng);
        assert_int_equal(drill.verdict, kind == MOVE_OPEN ? DRILL_WRONG_OPEN : DRILL_WRONG_FLAG);
        assert_int_equal(mines_game_look(&drill.example, cell),
                         kind == MOVE_OPEN ? LOOK_EXPLODED : LOOK_WRONG_FLAG);
        for (int number = 0; number < CELLS; number++) {
            int around = 0;

            mines += drill.example.position.field.mine[number];
            for (int other = 0; other < CELLS; other++)
                around += drill.example.position.field.mine[other] &&
                          mines_cell_near(game->size, number, other);
            if (mines_game_is_open(game, number))
                assert_int_equal(around, game->position.field.number[number]);
        }
        assert_int_equal(mines, game->size.mines);
        drill_free(&drill);
    }
}

static void opening_one_cell_at_a_time_takes_too_many_clicks(void **state)
{
    struct rng rng = rng_seeded(4);
    struct drill drill;

    (void)state;
    assert_int_equal(lessons[LESSON_MIXED - 1].goal, GOAL_CLICKS);
    assert_true(supply_drill(LESSON_MIXED - 1, NULL, &rng, NULL, &drill));
    for (uint64_t rest = cells_with(&drill, PART_SAFE); rest;)
        drill_play(&drill, (struct mines_move){ MOVE_OPEN, patch_take(&rest) }, &rng);
    assert_int_equal(drill.verdict, DRILL_TOO_MANY_CLICKS);
    drill_free(&drill);
}

static bool loss_gives_drill(const char *board, int mine)
{
    struct mines_game game = minefield_game(board, (struct mines_rules){ 0 });
    struct mines_session session = { 0 };
    struct rng rng = rng_seeded(5);
    struct drill drill = { 0 };

    mines_session_load(&session, &game.position, game.rules);
    mines_session_play(&session, (struct mines_move){ MOVE_OPEN, mine }, 0);

    const bool found = supply_from_loss(&session, &rng, &drill);
    if (found)
        assert_true(drill.session.game.opened == game.opened && drill.odds[drill.focus] == 1);
    drill_free(&drill);
    mines_session_free(&session);
    mines_game_free(&game);
    return found;
}

static void a_loss_is_a_drill_only_if_a_cell_was_safe(void **state)
{
    (void)state;
    assert_true(loss_gives_drill("3x2x2\nMHM\n121\n", 0));
    assert_false(loss_gives_drill("2x2x1\nMH\n11\n", 0));
}

/* The tutorial */

static void each_step_of_the_tutorial_is_proven_by_its_clue(void **state)
{
    struct tutorial tutorial = { 0 };
    const struct mines_game *game = &tutorial.session.game;

    (void)state;
    tutorial_start(&tutorial);
    tutorial_play(&tutorial, tutorial_steps[0].move, 0);
    while (!mines_game_over(game)) {
        const struct puzzle puzzle = puzzle_of(game, true);
        struct mines_move move = tutorial_steps[tutorial.step].move;
        int clue = tutorial_steps[tutorial.step].clue;

        if (move.cell == MINES_NO_CELL)
            move = tutorial_suggest(&tutorial, &clue);
        assert_true(proven_by(puzzle, BIT(clue)) &
                    (move.kind == MOVE_CHORD ? puzzle.around[clue] : BIT(move.cell)));
        for (int cell = 0; cell < CELLS; cell++)
            if (game->position.field.mine[cell])
                assert_int_equal(
                    tutorial_play(&tutorial, (struct mines_move){ MOVE_OPEN, cell }, 0),
                    OUTCOME_NOTHING);
        assert_true(tutorial_play(&tutorial, move, 0) >= OUTCOME_MARKED);
    }
    assert_int_equal(game->state, MINES_WON);
    mines_session_free(&tutorial.session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_diagram_is_true),
        cmocka_unit_test(every_drill_needs_its_idea_and_nothing_simpler_helps),
        cmocka_unit_test(a_pattern_comes_in_every_rotation),
        cmocka_unit_test(a_wrong_move_shows_a_layout_that_fits_every_number),
        cmocka_unit_test(opening_one_cell_at_a_time_takes_too_many_clicks),
        cmocka_unit_test(a_loss_is_a_drill_only_if_a_cell_was_safe),
        cmocka_unit_test(each_step_of_the_tutorial_is_proven_by_its_clue),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
