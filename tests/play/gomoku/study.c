/* The study board: variations, analysis, the review, files, pastes, and unsaved study. */
#include <stdlib.h>

#include "support/fixture/home.h"
#include "support/fixture/waiting.h"
#include "support/pty/seat.h"
#include "support/test.h"
#include "tui/input/key.h"
#include "tui/shell.h"

#define SAVED ".local/share/sweepstone/gomoku/"
#define SHORT "(;SZ[15]RU[Freestyle]PB[Ann]PW[Bo];B[hh];W[ig];B[jf]C[A knight's move away.])"
#define SECOND "(;SZ[15]RU[Renju]PB[Cy]PW[Di]RE[W+R];B[hh];W[hg])"

/* White's move 8 leaves Black's four unblocked. */
#define BLUNDER "a10 j10 b10 j11 c10 k11 d10 o1 e10"

static struct pty *start(const char *const *more)
{
    const char *args[12] = { "study", PLAIN_ARGS };

    for (int i = 4; more && *more; i++)
        args[i] = *more++;

    struct pty *pty = pty_start((struct pty_options){ .args = args });
    pty_wait_text(pty, "Move ");
    return pty;
}

static struct pty *start_on(const char *name, const char *text)
{
    return start(LIST(home_write(name, text)));
}

static void paste(struct pty *pty, const char *text)
{
    pty_send(pty, "\033[200~");
    pty_send(pty, text);
    pty_send(pty, "\033[201~");
}

static void a_stone_starts_a_variation_and_the_main_line_stays(void **state)
{
    struct pty *pty = start_on("a.sgf", SHORT);

    (void)state;
    pty_wait_text(pty, "A knight's move away.");
    pty_send(pty, "h");
    seat_click(pty, EVENT_BUTTON_LEFT, "a1 b2");
    player_wait_row(pty, "Move 4 of 4", "Variation");
    seat_expect(pty, "h8 a1", "i9 b2");
    pty_send(pty, ">");
    seat_expect(pty, "h8 j10", "i9");
    pty_click_text(pty, " a1 ");
    pty_wait_text(pty, "Move 3 of 4");
    pty_key(pty, K_HOME);
    pty_key(pty, K_END);
    seat_expect(pty, "h8 j10", "i9");
    pty_click_text(pty, "1 h8");
    seat_expect(pty, "h8", "");
}

static void every_edit_is_made_by_keys_and_can_be_undone(void **state)
{
    struct pty *pty = start_on("a.sgf", SHORT);

    (void)state;
    pty_send(pty, "hil i");
    seat_expect(pty, "h8 j9", "i9");
    pty_send(pty, "p");
    pty_wait_gone(pty, "Variation");
    pty_send(pty, "wSolid\016play\r");
    pty_wait_gone(pty, "Cancel");
    pty_wait_text(pty, "Solid");
    pty_send(pty, "hd");
    pty_wait_text(pty, "Move 1 of 1");
    pty_send(pty, "ij i");
    pty_wait_text(pty, "Move 2 of 2");
    pty_send(pty, "uul");
    seat_expect(pty, "h8 j9", "i9");
    pty_send(pty, "uuul");
    pty_wait_gone(pty, "Unsaved");
    seat_expect(pty, "h8 j10", "i9");
}

static void the_stones_can_be_numbered(void **state)
{
    struct pty *pty = start_on("a.sgf", SHORT);
    const struct pty_point at = seat_place(pty, "i9");

    (void)state;
    pty_send(pty, "#");
    player_settle(pty);
    assert_int_equal(pty_cell(pty, at.x + 1, at.y).code, '2');
}

static void expect_analysis(struct pty *pty)
{
    const struct pty_point five = seat_place(pty, "e10");

    pty_send(pty, "ht");
    pty_wait_text(pty, "Best for Black");
    player_wait_row(pty, "1 100%", "e10");
    assert_int_equal(pty_cell(pty, five.x + 1, five.y).code, '1');
    pty_key(pty, K_HOME);
    pty_send(pty, "l");
    pty_wait_text(pty, "Best for White");
    pty_wait_text(pty, "depth");
}

static void the_engine_ranks_its_moves_for_each_position_shown(void **state)
{
    struct pty *pty = start(NULL);

    (void)state;
    seat_click(pty, EVENT_BUTTON_LEFT, BLUNDER);
    expect_analysis(pty);
    player_wait_row(pty, " 3  ", "%");
    pty_send(pty, "t");
    pty_wait_gone(pty, "Best for");
}

static void the_mode_menu_leads_to_the_study_board(void **state)
{
    struct pty *pty = pty_start((struct pty_options){ .args = LIST("gomoku") });

    (void)state;
    pty_click_text(pty, "Study board");
    pty_wait_text(pty, "Move 0 of 0");
    player_escape(pty, "Move 0 of 0");
    pty_wait_text(pty, "Choose a mode");
}

static void an_outside_engine_analyses_and_its_failure_is_told(void **state)
{
    struct buffer command = { 0 };

    (void)state;
    buffer_printf(&command, "%s brain", getenv("SWEEPSTONE"));

    struct pty *pty = start(LIST("--engine", command.data));
    buffer_free(&command);
    seat_click(pty, EVENT_BUTTON_LEFT, BLUNDER);
    expect_analysis(pty);

    pty = start(LIST("--engine", "/nowhere/engine"));
    pty_send(pty, "t");
    pty_wait_text(pty, "No such file");
    pty_wait_gone(pty, "Best for");
}

static void the_review_names_each_mistake_and_makes_puzzles_of_them(void **state)
{
    struct pty *pty = start_on("a.sgf", "(;SZ[15]RU[0]AB[af:df]AW[jf][je][ke]PL[W];W[oo];B[ef])");

    (void)state;
    pty_send(pty, "l");
    pty_wait_text(pty, "Better: e10");
    pty_send(pty, "l");
    pty_wait_text(pty, "Black's e10 makes five");
    pty_send(pty, ",");
    pty_wait_text(pty, "White's o1 lost the game.");
    pty_send(pty, ".");
    pty_wait_text(pty, "no later mistake");
    pty_send(pty, "z");
    pty_wait_text(pty, "Find a better move");
    player_escape(pty, "Find a better move");
    pty_wait_text(pty, "Move 1 of 2");
}

static void a_file_of_games_offers_a_list_and_keeps_them_all_when_saved(void **state)
{
    const char *path = home_write(SAVED "club.sgf", SHORT SECOND);
    struct pty *pty = start(LIST(path));

    (void)state;
    player_wait_row(pty, "Cy", "White wins");
    pty_send(pty, "j\r");
    pty_wait_text(pty, "Black resigned.");
    pty_send(pty, "wToo early [sic]\rS\ry");
    pty_wait_text(pty, "Saved as");
    pty_wait_gone(pty, "Unsaved");
    assert_contains(home_read(SAVED "club.sgf"), "PB[Ann]");
    waiting_leave(pty, LEAVE_BY_QUIT);
    waiting_expect_files("");
    pty_wait_text(start(LIST(path, "--game", "2")), "Too early [sic]");
}

static void a_format_that_drops_the_study_leaves_it_unsaved(void **state)
{
    struct pty *pty = start_on("a.sgf", SHORT);

    (void)state;
    pty_send(pty, "hil iSa.txt\r");
    pty_wait_text(pty, "Saved, but not all");
    pty_wait_text(pty, "Unsaved");
    assert_contains(home_read(SAVED "a.txt"), "h8i9j10");
    pty_send(pty, "Sa.doc\r");
    pty_wait_text(pty, "OK");
    assert_false(home_has(SAVED "a.doc"));
}

static void pasted_moves_open_from_a_game_and_are_copied_back(void **state)
{
    struct pty *pty = seat_resume("two-player", 1, "a1 a2");

    (void)state;
    paste(pty, "H8 I9\rJ10");
    pty_wait_text(pty, "Move 3 of 3");
    pty_wait_text(pty, "assumed");
    pty_send(pty, "c");
    pty_wait_text(pty, "h8i9j10");
    assert_contains(buffer_text(pty_output(pty)), "\033]52;c;aDhpOWoxMA==");
    player_escape(pty, "h8i9j10");
    player_escape(pty, "Move 3 of 3");
    seat_expect(pty, "a1", "a2");
}

static void a_bad_or_huge_paste_changes_nothing(void **state)
{
    struct pty *pty = start_on("a.sgf", SHORT);
    struct buffer huge = { 0 };

    (void)state;
    paste(pty, "quite dull");
    pty_wait_text(pty, "The paste");
    while (huge.length <= SHELL_PASTE_MAX)
        buffer_add_text(&huge, "h8i9j10");
    paste(pty, huge.data);
    buffer_free(&huge);
    pty_wait_text(pty, "longer than 1 MB");
    seat_expect(pty, "h8 j10", "i9");
}

static void unsaved_study_outlasts_a_paste_a_file_and_a_review(void **state)
{
    struct pty *pty = seat_resume("two-player", 1, "a1 a2");

    (void)state;
    home_write(SAVED "b.sgf", SECOND);
    pty_send(pty, "RwMine\r");
    paste(pty, "h8");
    pty_wait_text(pty, "Your unsaved study is kept");
    pty_send(pty, "Ob.sgf\r");
    pty_wait_text(pty, "White wins");
    player_escape(pty, "White wins");
    pty_send(pty, "R");
    pty_wait_text(pty, "Mine");
    pty_send(pty, "ody");
    pty_wait_text(pty, "Move 1 of 1");
}

static void unsaved_study_comes_back_however_the_program_ended(void **state)
{
    (void)state;
    for (enum departure departure = 0; departure < DEPARTURES; departure++) {
        struct pty *pty = start_on("a.sgf", SHORT);

        pty_send(pty, "hil iwWorth a try\r");
        waiting_expect_saved(pty, "study-1.game", "Worth a try");
        waiting_leave(pty, departure);
        pty = departure % 2 ? start(NULL) : seat_start(NULL);
        pty_wait_text(pty, "Worth a try");
        seat_expect(pty, "h8 j9", "i9");
        pty_send(pty, "Sb.sgf\r");
        pty_wait_text(pty, "Saved as");
        waiting_leave(pty, LEAVE_BY_QUIT);
        waiting_expect_files("");
        pty_teardown(NULL);
    }
}

static void version_1_of_unsaved_study_opens_whole(void **state)
{
    (void)state;
    waiting_plant("waiting-study-v1.game", "study-1.game");

    struct pty *pty = start(NULL);
    pty_wait_text(pty, "The indirect opening.");
    seat_expect(pty, "h8", "g9");
    pty_send(pty, "ok\r");
    seat_expect(pty, "h8", "i9");
}

static void play_goes_on_from_a_variation_and_close_leads_to_the_modes(void **state)
{
    struct pty *pty = start_on("a.sgf", SHORT);

    (void)state;
    player_escape(pty, "Move 3 of 3");
    pty_wait_text(pty, "Choose a mode");
    pty_key(pty, K_F(3));
    pty_send(pty, "hil ig");
    pty_wait_text(pty, "White to move");
    seat_expect(pty, "h8 j9", "i9");
}

static void the_board_is_drawn_at_every_size(void **state)
{
    struct pty *pty = start_on("a.sgf", SHORT);

    (void)state;
    pty_send(pty, "hil it");
    for (int height = 1; height < 50; height += 3) {
        pty_resize(pty, 20 + 3 * height, height);
        player_settle(pty);
        pty_resize(pty, 100, height);
        player_settle(pty);
    }
    pty_wait_text(pty, "Best for White");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(a_stone_starts_a_variation_and_the_main_line_stays),
        pty_test(every_edit_is_made_by_keys_and_can_be_undone),
        pty_test(the_stones_can_be_numbered),
        pty_test(the_engine_ranks_its_moves_for_each_position_shown),
        pty_test(the_mode_menu_leads_to_the_study_board),
        pty_test(an_outside_engine_analyses_and_its_failure_is_told),
        pty_test(the_review_names_each_mistake_and_makes_puzzles_of_them),
        pty_test(a_file_of_games_offers_a_list_and_keeps_them_all_when_saved),
        pty_test(a_format_that_drops_the_study_leaves_it_unsaved),
        pty_test(pasted_moves_open_from_a_game_and_are_copied_back),
        pty_test(a_bad_or_huge_paste_changes_nothing),
        pty_test(unsaved_study_outlasts_a_paste_a_file_and_a_review),
        pty_test(unsaved_study_comes_back_however_the_program_ended),
        pty_test(version_1_of_unsaved_study_opens_whole),
        pty_test(play_goes_on_from_a_variation_and_close_leads_to_the_modes),
        pty_test(the_board_is_drawn_at_every_size),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
