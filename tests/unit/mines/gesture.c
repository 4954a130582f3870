/* Mouse buttons into moves, as good terminals report them and as others mangle them. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/buffer.h"
#include "mines/gesture.h"
#include "support/fixture/minefield.h"

/*
 * A script is words: L, M, R or U (unnamed) with v for a press or ^ for a release; >CELL drags,
 * @CELL moves the pointer unreported, and ! cancels. A cell is a digit, or - for off the board.
 * The pointer starts on cell 0, an open number; the others are covered, and 1 has a flag.
 * The moves that come out are written o (open), m (mark) or c (chord), with their cell.
 */
static const char board[] = "4x2x2\n1FHH\nHHHM\n";

static const struct mines_gesture usual = { .click_chords = true };
static const struct mines_gesture strict = { .click_chords = false };
static const struct mines_gesture flagging = { .click_chords = true, .flag_mode = true };

static void perform(struct mines_gesture *gesture, const struct mines_game *game,
                    const char *events, struct buffer *moves)
{
    static const char buttons[] = "LMRU";
    struct mines_pointer event = { .cell = 0 };
    struct mines_move move;

    for (const char *word = events; *word; word += strcspn(word, " "), word += *word == ' ') {
        if (*word == '>' || *word == '@') {
            event.action = POINTER_DRAG;
            event.cell = word[1] == '-' ? MINES_NO_CELL : word[1] - '0';
        } else if (*word != '!') {
            event.action = word[1] == 'v' ? POINTER_PRESS : POINTER_RELEASE;
            event.button = (enum mines_button)(strchr(buttons, *word) - buttons);
        }
        if (*word == '!')
            mines_gesture_cancel(gesture);
        else if (*word != '@' && mines_gesture_feed(gesture, game, event, &move))
            buffer_printf(moves, "%s%c%d", moves->length ? " " : "", "omc"[move.kind], move.cell);
    }
}

static void check(struct mines_gesture gesture, const char *events, const char *expected)
{
    struct mines_game game = minefield_game(board, (struct mines_rules){ 0 });
    struct buffer moves = { 0 };

    perform(&gesture, &game, events, &moves);
    if (strcmp(buffer_text(&moves), expected) != 0)
        fail_msg("%s gave \"%s\", not \"%s\"", events, buffer_text(&moves), expected);
    buffer_free(&moves);
    mines_game_free(&game);
}

/* `expected` has # for each pressed cell. */
static void check_pressed(struct mines_gesture gesture, const char *events, const char *expected)
{
    struct mines_game game = minefield_game(board, (struct mines_rules){ 0 });
    struct buffer moves = { 0 };

    perform(&gesture, &game, events, &moves);
    for (int cell = 0; expected[cell]; cell++) {
        if (mines_gesture_presses(&gesture, &game, cell) != (expected[cell] == '#'))
            fail_msg("after %s, cell %d is not as in %s", events, cell, expected);
    }
    assert_int_equal(mines_gesture_holding(&gesture, &game), strchr(expected, '#') != NULL);
    buffer_free(&moves);
    mines_game_free(&game);
}

static void left_opens_on_release_where_it_is_released(void **state)
{
    (void)state;
    check(usual, "@2 Lv", "");
    check(usual, "@2 Lv L^", "o2");
    check(usual, "@2 Lv >3 L^", "o3");
    check(usual, "@2 Lv >- L^", "");
    check(usual, "@2 Lv >- >3 L^", "o3");
    check(usual, "Lv >2 L^", "o2");
    check(usual, "@2 Lv >0 L^", "c0");
}

static void right_marks_on_press_and_only_then(void **state)
{
    (void)state;
    check(usual, "@2 Rv", "m2");
    check(usual, "@2 Rv >3 R^", "m2");
    check(usual, "@2 Rv >0 R^", "m2");
    check(usual, "Rv >2 R^", "");
}

static void a_plain_click_on_a_number_chords_unless_turned_off(void **state)
{
    (void)state;
    check(usual, "Rv", "");
    check(usual, "Lv L^ Rv R^ Mv M^", "c0 c0 c0");
    check(strict, "Lv L^ Rv R^ Mv M^", "o0 m0 c0");
}

static void two_buttons_chord_once_in_every_order_and_mode(void **state)
{
    (void)state;
    static const char *const orders[] = {
        "Lv Rv L^ R^", "Lv Rv R^ L^", "Rv Lv L^ R^", "Rv Lv R^ L^",       "Lv Rv U^ U^",
        "Rv Lv U^ U^", "Lv Rv L^",    "Rv Lv R^",    "Lv Rv U^",          "Lv R^",
        "Rv L^",       "Lv R^ L^",    "Rv L^ R^",    "Lv Mv Rv M^ L^ R^", "Mv U^",
        "M^",
    };
    char events[64];

    for (int i = 0; i < COUNT_OF(orders); i++) {
        check(usual, orders[i], "c0");
        check(strict, orders[i], "c0");
        check(flagging, orders[i], "c0");
        snprintf(events, sizeof(events), "%s @2 Lv L^ @3 R^", orders[i]);
        check(usual, events, "c0 o2 m3");
        snprintf(events, sizeof(events), "%s @2 Rv U^ @3 U^", orders[i]);
        check(usual, events, "c0 m2 o3");
        for (int j = 0; j < COUNT_OF(orders) - 1; j++) {
            snprintf(events, sizeof(events), "%s %s", orders[i], orders[j]);
            check(usual, events, "c0 c0");
        }
    }
}

static void a_chord_never_opens_the_cell_under_it(void **state)
{
    (void)state;
    check(usual, "@2 Lv Rv R^ L^", "c2");
    check(usual, "@2 Rv Lv R^ L^", "m2 c2");
    check(usual, "@2 Lv R^", "c2");
    check(usual, "Lv Rv R^ >2 L^", "c0");
    check(usual, "Lv Rv R^ @2 L^", "c0");
    check(usual, "Lv Rv >- R^ >2 L^", "");
}

static void a_flag_can_run_on_into_a_chord(void **state)
{
    (void)state;
    check(strict, "@4 Rv >0 Lv L^ R^", "m4 c0");
    check(strict, "@4 Rv @0 Lv L^ R^", "m4 c0");
    check(strict, "@4 Rv >0 L^", "m4 c0");
}

static void one_button_can_stay_down_for_chord_after_chord(void **state)
{
    (void)state;
    check(usual, "Lv Rv R^ >2 Rv R^ >3 L^", "c0 c2");
    check(usual, "Lv Rv L^ >2 Lv L^ >3 R^", "c0 c2");
    check(usual, "Lv Rv R^ Rv R^ >2 L^", "c0 c0");
}

static void a_lone_release_is_a_click(void **state)
{
    (void)state;
    check(usual, "@2 Rv R^ @3 L^", "m2 o3");
    check(usual, "@2 Lv L^ @3 R^", "o2 m3");
    check(usual, "@2 Lv U^ @3 U^", "o2 m3");
    check(usual, "@2 U^", "o2");
    check(usual, "Rv L^ Lv L^ @3 R^", "c0 c0 m3");
    check(usual, "Lv R^ Rv R^ @3 L^", "c0 c0");
    check(usual, "L^ R^", "c0 c0");
    check(usual, "@- L^", "");
}

static void a_lost_release_costs_no_later_click(void **state)
{
    (void)state;
    check(usual, "@2 Lv Lv L^", "o2");
    check(usual, "@2 Rv Rv R^", "m2 m2");
    check(usual, "@2 Lv >- @3 Lv L^", "o3");
    check(usual, "@2 Lv >- @3 Rv R^", "m3");
    check(usual, "@2 Lv @3 Rv R^", "m3");
    check(usual, "@2 Rv >- @3 Lv L^", "m2 o3");
    check(usual, "Lv Rv >- @3 Lv U^", "o3");
    check(usual, "Mv >- @3 Lv L^", "o3");
}

static void a_release_does_nothing_after_a_press_elsewhere_or_a_cancel(void **state)
{
    (void)state;
    check(usual, "@- Lv >2 L^", "");
    check(usual, "@- Rv @2 U^", "");
    check(usual, "@2 Lv ! L^", "");
    check(usual, "Lv Rv ! U^ U^", "");
    check(usual, "@2 Lv ! Lv L^", "o2");
    check(usual, "@- Lv @2 Rv R^", "m2");
}

static void flag_mode_swaps_the_buttons_on_covered_cells(void **state)
{
    (void)state;
    check(flagging, "@2 Lv", "m2");
    check(flagging, "@2 Lv L^ @3 Rv", "m2");
    check(flagging, "@2 Rv R^", "o2");
    check(flagging, "@2 L^ @3 R^", "m2 o3");
    check(flagging, "Lv L^ Rv R^", "c0 c0");
    check(flagging, "Lv >2 L^", "");
}

static void held_cells_look_pressed(void **state)
{
    (void)state;
    check_pressed(usual, "@2 Lv", "..#.....");
    check_pressed(usual, "@2 Lv >7", ".......#");
    check_pressed(usual, "@2 Lv >-", "........");
    check_pressed(usual, "@2 Lv L^", "........");
    check_pressed(usual, "@2 Lv !", "........");
    check_pressed(usual, "@2 Rv", "........");
    check_pressed(flagging, "@2 Rv", "..#.....");
    check_pressed(usual, "Lv", "....##..");
    check_pressed(usual, "Rv", "....##..");
    check_pressed(strict, "Rv", "........");
    check_pressed(strict, "Rv Lv", "....##..");
    check_pressed(strict, "Mv >3", "..##..##");
    check_pressed(strict, "Rv Lv R^", "........");
}

static void a_finished_board_takes_no_clicks(void **state)
{
    (void)state;
    struct mines_game game = minefield_game(board, (struct mines_rules){ 0 });
    struct mines_gesture gesture = usual;
    struct buffer moves = { 0 };

    assert_int_equal(mines_play(&game, (struct mines_move){ MOVE_OPEN, 7 }), OUTCOME_LOST);
    perform(&gesture, &game, "@2 Lv L^ Rv R^ L^ Mv", &moves);
    assert_int_equal(moves.length, 0);
    assert_false(mines_gesture_holding(&gesture, &game));
    mines_game_free(&game);
}

static void after_any_events_a_click_elsewhere_is_a_plain_click(void **state)
{
    (void)state;
    struct mines_game game = minefield_game(board, (struct mines_rules){ 0 });
    struct mines_gesture gesture = usual;
    struct rng rng = rng_seeded(5);
    struct buffer moves = { 0 };

    for (int round = 0; round < 5000; round++) {
        for (int i = 0; i < 6; i++) {
            struct mines_pointer event = { .cell = rng_below(&rng, 4) - 1 };
            struct mines_move move;

            event.action = (enum mines_pointer_action)rng_below(&rng, POINTER_RELEASE + 1);
            event.button = (enum mines_button)rng_below(&rng, MINES_BUTTON_UNKNOWN + 1);
            if (mines_gesture_feed(&gesture, &game, event, &move))
                assert_true(move.cell == event.cell && move.cell != MINES_NO_CELL);
        }
        buffer_clear(&moves);
        perform(&gesture, &game, round % 2 ? "@6 Lv L^" : "@6 Rv U^", &moves);
        assert_string_equal(buffer_text(&moves), round % 2 ? "o6" : "m6");
    }
    buffer_free(&moves);
    mines_game_free(&game);
}

static void the_main_key_opens_chords_or_marks(void **state)
{
    (void)state;
    struct mines_game game = minefield_game(board, (struct mines_rules){ 0 });

    assert_int_equal(mines_gesture_primary(&usual, &game, 2).kind, MOVE_OPEN);
    assert_int_equal(mines_gesture_primary(&flagging, &game, 2).kind, MOVE_MARK);
    assert_int_equal(mines_gesture_primary(&strict, &game, 0).kind, MOVE_CHORD);
    assert_int_equal(mines_gesture_primary(&flagging, &game, 0).kind, MOVE_CHORD);
    mines_game_free(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(left_opens_on_release_where_it_is_released),
        cmocka_unit_test(right_marks_on_press_and_only_then),
        cmocka_unit_test(a_plain_click_on_a_number_chords_unless_turned_off),
        cmocka_unit_test(two_buttons_chord_once_in_every_order_and_mode),
        cmocka_unit_test(a_chord_never_opens_the_cell_under_it),
        cmocka_unit_test(a_flag_can_run_on_into_a_chord),
        cmocka_unit_test(one_button_can_stay_down_for_chord_after_chord),
        cmocka_unit_test(a_lone_release_is_a_click),
        cmocka_unit_test(a_lost_release_costs_no_later_click),
        cmocka_unit_test(a_release_does_nothing_after_a_press_elsewhere_or_a_cancel),
        cmocka_unit_test(flag_mode_swaps_the_buttons_on_covered_cells),
        cmocka_unit_test(held_cells_look_pressed),
        cmocka_unit_test(a_finished_board_takes_no_clicks),
        cmocka_unit_test(after_any_events_a_click_elsewhere_is_a_plain_click),
        cmocka_unit_test(the_main_key_opens_chords_or_marks),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
