/* The rules: opening, spreading, marking, chording, winning and losing. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "mines/game.h"
#include "support/fixture/minefield.h"

static const struct mines_rules classic = { .marks = true };
static const char two_mines[] = "4x3x2\nMHHH\nHHHH\nMHHH\n";

/* Makes a move, and checks its outcome and the picture. */
#define expect(game, kind, cell, outcome, picture)                                                 \
    do {                                                                                           \
        assert_int_equal(mines_play(game, (struct mines_move){ kind, cell }), outcome);            \
        assert_string_equal(minefield_picture(game), picture);                                     \
    } while (0)

static void mark(struct mines_game *game, int cell)
{
    assert_int_equal(mines_play(game, (struct mines_move){ MOVE_MARK, cell }), OUTCOME_MARKED);
}

static void mines_are_laid_at_the_first_opening(void **state)
{
    (void)state;
    struct mines_game game = mines_game_new((struct mines_size){ 3, 1, 2 }, classic, 1);

    mark(&game, 0);
    expect(&game, MOVE_OPEN, 0, OUTCOME_NOTHING, "F..");
    expect(&game, MOVE_CHORD, 1, OUTCOME_NOTHING, "F..");
    assert_false(game.position.field.laid);
    expect(&game, MOVE_OPEN, 1, OUTCOME_WON, "F2F");
    mines_game_free(&game);
}

static void a_number_shows_a_blank_spreads_and_the_last_safe_cell_wins(void **state)
{
    (void)state;
    struct mines_game game = minefield_game(two_mines, classic);

    expect(&game, MOVE_OPEN, 1, OUTCOME_OPENED, ".1../..../....");
    expect(&game, MOVE_OPEN, 1, OUTCOME_NOTHING, ".1../..../....");
    expect(&game, MOVE_OPEN, 3, OUTCOME_OPENED, ".100/.200/.100");
    mark(&game, 0);
    mark(&game, 0);
    expect(&game, MOVE_OPEN, 4, OUTCOME_WON, "F100/2200/F100");
    assert_int_equal(mines_game_mines_left(&game), 0);
    expect(&game, MOVE_MARK, 0, OUTCOME_ILLEGAL, "F100/2200/F100");
    mines_game_free(&game);
}

/* Spreading as the rules state it. */
static void reference_open(const struct mines_game *game, uint8_t *cover, int column, int row)
{
    int cell = mines_cell_at(game->size, column, row);

    if (cell == MINES_NO_CELL || cover[cell] == COVER_OPEN || cover[cell] == COVER_FLAG)
        return;
    cover[cell] = COVER_OPEN;
    if (game->position.field.number[cell] > 0)
        return;
    for (int down = -1; down <= 1; down++) {
        for (int across = -1; across <= 1; across++) {
            if (game->rules.flood == FLOOD_8 || down == 0 || across == 0)
                reference_open(game, cover, column + across, row + down);
        }
    }
}

static void open_and_compare(struct mines_game *game, int cell)
{
    struct mines_position expected = mines_position_copy(&game->position);
    int opened = 0;

    mines_play(game, (struct mines_move){ MOVE_OPEN, cell });
    reference_open(game, expected.cover, cell % game->size.width, cell / game->size.width);
    for (int i = 0; i < mines_size_cells(game->size); i++) {
        opened += expected.cover[i] == COVER_OPEN;
        if (game->state != MINES_WON || !game->position.field.mine[i])
            assert_int_equal(game->position.cover[i], expected.cover[i]);
    }
    assert_int_equal(game->opened, opened);
    assert_int_equal(game->state == MINES_WON,
                     opened + game->size.mines == mines_size_cells(game->size));
    mines_position_free(&expected);
}

static void spreading_agrees_with_a_recursive_flood(void **state)
{
    (void)state;
    struct rng rng = rng_seeded(3);

    for (int round = 0; round < 400; round++) {
        struct mines_rules rules = { .flood = round % 2 ? FLOOD_4 : FLOOD_8, .marks = true };
        struct mines_size size = { .width = 1 + rng_below(&rng, 14) };

        size.height = 1 + rng_below(&rng, 14);
        size.mines = rng_below(&rng, 1 + mines_size_cells(size) / 5);

        struct mines_game game = mines_game_new(size, rules, rng_next(&rng));

        for (int turn = 0; turn < 40 && !mines_game_over(&game); turn++) {
            int cell = rng_below(&rng, mines_size_cells(size));

            if (turn < 12 || game.position.field.mine[cell])
                mines_play(&game, (struct mines_move){ MOVE_MARK, cell });
            else
                open_and_compare(&game, cell);
        }
        mines_game_free(&game);
    }
}

static void one_click_opens_the_largest_board(void **state)
{
    (void)state;
    struct mines_game game = mines_game_new((struct mines_size){ 255, 255, 0 }, classic, 1);

    assert_int_equal(mines_play(&game, (struct mines_move){ MOVE_OPEN, 0 }), OUTCOME_WON);
    assert_int_equal(game.opened, 255 * 255);
    mines_game_free(&game);
}

static void flags_win_only_when_they_are_all_right(void **state)
{
    (void)state;
    struct mines_game game = minefield_game(two_mines, (struct mines_rules){ .win = WIN_FLAGS });

    expect(&game, MOVE_OPEN, 1, OUTCOME_OPENED, ".1../..../....");
    mark(&game, 0);
    mark(&game, 4);
    mark(&game, 8);
    assert_int_equal(mines_game_mines_left(&game), -1);
    expect(&game, MOVE_MARK, 4, OUTCOME_WON, "F1../..../F...");
    mines_game_free(&game);
}

static void flags_win_only_after_the_first_opening(void **state)
{
    (void)state;
    struct mines_rules rules = { .win = WIN_FLAGS };
    struct mines_game scout = mines_game_new((struct mines_size){ 4, 4, 12 }, rules, 4);
    struct mines_game game = mines_game_new(scout.size, rules, scout.seed);
    struct mines_move first = { MOVE_OPEN, 5 };

    assert_int_equal(mines_play(&scout, first), OUTCOME_OPENED);
    for (int cell = 0; cell < mines_size_cells(game.size); cell++) {
        if (scout.position.field.mine[cell])
            mark(&game, cell);
    }
    assert_int_equal(mines_play(&game, first), OUTCOME_WON);
    mines_game_free(&scout);
    mines_game_free(&game);

    game = minefield_game(two_mines, rules);
    mark(&game, 0);
    mark(&game, 8);
    expect(&game, MOVE_OPEN, 1, OUTCOME_WON, "F1../..../F...");
    mines_game_free(&game);
}

static void a_loss_shows_the_mines_and_the_wrong_flags(void **state)
{
    (void)state;
    struct mines_game game = minefield_game("6x1x3\nMMFHHH\n", classic);

    mark(&game, 3);
    mark(&game, 4);
    mark(&game, 4);
    expect(&game, MOVE_OPEN, 1, OUTCOME_LOST, "*@FX?.");
    expect(&game, MOVE_OPEN, 5, OUTCOME_ILLEGAL, "*@FX?.");
    mines_game_free(&game);
}

static void marks_cycle_and_only_a_flag_protects(void **state)
{
    (void)state;
    struct mines_game game = minefield_game("3x1x1\nHMH\n", classic);

    expect(&game, MOVE_MARK, 0, OUTCOME_MARKED, "F..");
    expect(&game, MOVE_OPEN, 0, OUTCOME_NOTHING, "F..");
    expect(&game, MOVE_MARK, 0, OUTCOME_MARKED, "?..");
    assert_int_equal(mines_game_mines_left(&game), 1);
    expect(&game, MOVE_MARK, 0, OUTCOME_MARKED, "...");
    mark(&game, 0);
    mark(&game, 0);
    expect(&game, MOVE_OPEN, 0, OUTCOME_OPENED, "1..");
    expect(&game, MOVE_MARK, 0, OUTCOME_NOTHING, "1..");
    game.rules.marks = false;
    expect(&game, MOVE_MARK, 1, OUTCOME_MARKED, "1F.");
    expect(&game, MOVE_MARK, 1, OUTCOME_MARKED, "1..");
    mines_game_free(&game);
}

static void a_chord_needs_exactly_its_number_of_flags(void **state)
{
    (void)state;
    struct mines_game game = minefield_game("4x3x2\nM1HH\nHHHH\nMHHH\n", classic);

    expect(&game, MOVE_CHORD, 1, OUTCOME_REFUSED, ".1../..../....");
    mark(&game, 0);
    mark(&game, 4);
    expect(&game, MOVE_CHORD, 1, OUTCOME_REFUSED, "F1../F.../....");
    mark(&game, 4);
    expect(&game, MOVE_CHORD, 5, OUTCOME_NOTHING, "F1../?.../....");
    expect(&game, MOVE_CHORD, 1, OUTCOME_WON, "F100/2200/F100");
    mines_game_free(&game);
}

static void a_chord_beside_a_wrong_flag_loses(void **state)
{
    (void)state;
    struct mines_game game = minefield_game("2x2x1\n1M\nHH\n", classic);

    mark(&game, 2);
    expect(&game, MOVE_CHORD, 0, OUTCOME_LOST, "1@/X1");
    mines_game_free(&game);
}

static void a_chord_on_a_blank_opens_what_a_flag_held_back(void **state)
{
    (void)state;
    struct mines_game game = minefield_game(two_mines, (struct mines_rules){ 0 });

    mark(&game, 7);
    expect(&game, MOVE_OPEN, 3, OUTCOME_OPENED, ".100/.20F/.100");
    expect(&game, MOVE_CHORD, 3, OUTCOME_REFUSED, ".100/.20F/.100");
    mark(&game, 7);
    expect(&game, MOVE_CHORD, 3, OUTCOME_OPENED, ".100/.200/.100");
    expect(&game, MOVE_CHORD, 3, OUTCOME_NOTHING, ".100/.200/.100");
    mines_game_free(&game);
}

static void illegal_moves_change_nothing(void **state)
{
    (void)state;
    struct mines_game game = minefield_game("2x1x1\nHM\n", classic);

    expect(&game, MOVE_OPEN, MINES_NO_CELL, OUTCOME_ILLEGAL, "..");
    expect(&game, MOVE_MARK, 2, OUTCOME_ILLEGAL, "..");
    assert_int_equal(game.state, MINES_READY);
    mines_game_free(&game);
}

static void a_position_with_nothing_left_to_open_is_won(void **state)
{
    (void)state;
    struct mines_game game = minefield_game("2x1x1\n1M\n", classic);

    assert_int_equal(game.state, MINES_WON);
    assert_string_equal(minefield_picture(&game), "1F");
    mines_game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mines_are_laid_at_the_first_opening),
        cmocka_unit_test(a_number_shows_a_blank_spreads_and_the_last_safe_cell_wins),
        cmocka_unit_test(spreading_agrees_with_a_recursive_flood),
        cmocka_unit_test(one_click_opens_the_largest_board),
        cmocka_unit_test(flags_win_only_when_they_are_all_right),
        cmocka_unit_test(flags_win_only_after_the_first_opening),
        cmocka_unit_test(a_loss_shows_the_mines_and_the_wrong_flags),
        cmocka_unit_test(marks_cycle_and_only_a_flag_protects),
        cmocka_unit_test(a_chord_needs_exactly_its_number_of_flags),
        cmocka_unit_test(a_chord_beside_a_wrong_flag_loses),
        cmocka_unit_test(a_chord_on_a_blank_opens_what_a_flag_held_back),
        cmocka_unit_test(illegal_moves_change_nothing),
        cmocka_unit_test(a_position_with_nothing_left_to_open_is_won),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
