#include "support/fixture/home.h"
#include "support/pty/seat.h"
#include "support/test.h"
#include "tui/input/key.h"

static uint32_t note_at(struct pty *pty, const char *point)
{
    const struct pty_point at = seat_place(pty, point);

    return pty_cell(pty, at.x + 1, at.y).code;
}

static void a_hint_marks_the_move_and_costs_the_rank(void **state)
{
    struct pty *pty = seat_resume("computer", 1, "a1 j10 a19 k10 s1 l10 i10 m10");

    (void)state;
    pty_send(pty, "t");
    player_wait_row(pty, "n10", "four");
    assert_int_equal(note_at(pty, "n10"), '*');
    pty_send(pty, " ");
    pty_wait_text(pty, "Unranked: helped");
}

static void a_review_finds_the_losing_move_and_play_goes_on_from_it(void **state)
{
    struct pty *pty = seat_start(LIST("--mode", "two-player"));

    (void)state;
    seat_click(pty, EVENT_BUTTON_LEFT, "a10 j10 b10 j11 c10 k11 d10 s1 e10");
    player_wait_unasked(pty, "Next game");
    pty_click_text(pty, "Review");
    pty_wait_text(pty, "Move 8 of 9");
    pty_wait_text(pty, "Better: e10");
    assert_int_equal(note_at(pty, "e10"), '1');
    pty_key(pty, K_HOME);
    pty_wait_text(pty, "Move 0 of 9");
    pty_send(pty, "kkk ");
    pty_wait_text(pty, "Move 9 of 9");
    player_squeeze(pty);
    pty_send(pty, "hhg");
    pty_wait_text(pty, "White to move");
    seat_expect(pty, "a10 b10 c10 d10", "j10 j11 k11");
}

static void a_forbidden_point_is_marked_and_refused_with_the_reason(void **state)
{
    struct pty *pty = seat_start(LIST("--mode", "two-player", "--rule", "renju"));

    (void)state;
    seat_click(pty, EVENT_BUTTON_LEFT, "k10 a1 l10 a3 j11 a5 j12 a7");
    assert_int_equal(note_at(pty, "j10"), '!');
    seat_click(pty, EVENT_BUTTON_LEFT, "j10");
    pty_wait_text(pty, "double three");
    assert_int_equal(seat_count(pty, STONE_BLACK), 4);
}

static void a_review_without_its_panel_has_no_time_bar_and_back_leaves_it(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST(seat_write_game("two-player", 1, "j10 k10 j11")));

    pty_send(pty, "Rh");

    const struct pty_point bar = player_find(pty, "=====");
    pty_resize(pty, 70, 24);
    pty_wait_gone(pty, "Play from here");
    pty_click(pty, EVENT_BUTTON_LEFT, bar.x + 15, bar.y); /* right of the board */
    player_settle(pty);
    assert_true(pty_find(pty, "Move 2 of 3", NULL));
    player_choose(pty, "Game", "Back to the modes");
    pty_wait_text(pty, "Choose a mode");
}

static void a_review_waits_while_the_player_is_away(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST(seat_write_game("two-player", 1, "a1 a3 a5 a7 a9 a11")));

    pty_send(pty, "Rjj ");
    pty_wait_text(pty, "||");
    player_choose(pty, "Game", "Minesweeper");
    player_choose(pty, "Game", "Gomoku");
    pty_wait_text(pty, " of 6");
    player_settle(pty);
    assert_true(pty_find(pty, "|>", NULL));
    assert_false(pty_find(pty, "Move 6 of 6", NULL));
}

static void a_star_gives_way_to_a_forbidden_mark(void **state)
{
    (void)state;
    const char *path = home_write("renju.psq", "Piskvorky 15x15, 0:0, 0\n"
                                               "9,8\n1,1\n10,8\n1,3\n8,9\n1,5\n8,10\n1,7\n");
    struct pty *pty = pty_start(
        (struct pty_options){ .args = LIST("gomoku", "--set", "gomoku-rule=renju", "--set",
                                           "glyphs=unicode", "--set", "cell-size=medium", path),
                              .height = 40 });

    pty_wait_text(pty, "Black to move");
    pty_send(pty, "h");
    player_settle(pty);

    const struct pty_point mark = player_find(pty, "✗");
    assert_int_equal(pty_cell(pty, mark.x + 1, mark.y).code, 0x2500); /* the plain grid line */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_hint_marks_the_move_and_costs_the_rank),
        pty_test(a_review_finds_the_losing_move_and_play_goes_on_from_it),
        pty_test(a_forbidden_point_is_marked_and_refused_with_the_reason),
        pty_test(a_review_without_its_panel_has_no_time_bar_and_back_leaves_it),
        pty_test(a_review_waits_while_the_player_is_away),
        pty_test(a_star_gives_way_to_a_forbidden_mark),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
