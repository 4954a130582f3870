/* The menus, Options, the help and About. */
#include "base/version.h"
#include "support/fixture/home.h"
#include "support/pty/player.h"
#include "support/test.h"
#include "tui/input/key.h"

#define SETTINGS ".config/sweepstone/sweepstone.conf"

/* Opens the custom board's fields, types over all three and presses Enter. */
static void ask_for(struct pty *pty, const char *height_width_mines)
{
    pty_send(pty, "mc");
    pty_send(pty, height_width_mines);
    pty_send(pty, "\r");
}

static void the_game_menu_has_its_items_ticks_and_keys(void **state)
{
    (void)state;
    struct pty *pty = player_start(NULL).pty;
    int row = 0;

    pty_key(pty, K_F(10));
    player_settle(pty);
    for (const char *const *item = LIST("  New game", "  Retry this board", "  Pause", "  Level",
                                        "  Switches", "  Options", "  Statistics", "  Exit");
         *item; item++) {
        assert_true(player_find(pty, *item).y > row);
        row = player_find(pty, *item).y;
    }
    player_wait_row(pty, "New game", " n ");
    player_wait_row(pty, "Exit", " q ");
    pty_key(pty, K_LEFT);
    player_wait_row(pty, "View help", "F1");
    player_escape(pty, "About");
    pty_key(pty, K_ALT | 'g');
    pty_send(pty, "ame");
    pty_wait_text(pty, "30x16");
    pty_send(pty, "mv");
    pty_wait_text(pty, "* Expert");
    pty_wait_text(pty, "  Beginner");
    pty_send(pty, "hw");
    pty_wait_text(pty, "* Colour");
    pty_wait_text(pty, "  Marks");
}

static void the_last_level_chosen_is_the_next_one_played(void **state)
{
    (void)state;
    struct plain plain = player_start(NULL);

    player_choose(plain.pty, "Game > Level", "Intermediate");
    plain_wait_covered(&plain, 16, 16);
    pty_close(plain.pty);
    pty_wait_text(player_start(NULL).pty, "16x16, 40 mines");
}

static void marks_can_be_switched_off_in_play(void **state)
{
    (void)state;
    struct plain plain = player_start(NULL);

    player_choose(plain.pty, "Game > Switches", "Marks");
    pty_send(plain.pty, "fflf");
    plain_wait(&plain, ".F.......\n.........\n");
    assert_false(pty_find(plain.pty, "? F", NULL));
}

static void the_fields_serve_only_a_custom_board(void **state)
{
    (void)state;
    struct pty *pty = player_start(NULL).pty;

    player_choose(pty, "Game", "Options");
    pty_wait_text(pty, "(*) Beginner");
    player_wait_row(pty, "Height", "(9-24)");
    player_wait_row(pty, "Width", "(9-30)");
    player_wait_row(pty, "Mines", "(10-435)");
    pty_click_text(pty, "Height");
    pty_send(pty, "12");
    player_settle(pty);
    player_wait_row(pty, "Height", "16");

    pty_click_text(pty, "Custom");
    pty_send(pty, "\t1x-2");
    player_wait_row(pty, "Height", "12 ");
    player_wait_row(pty, "Mines", "(10-319)");
    pty_click_text(pty, "OK");
    pty_wait_text(pty, "30x12, 99 mines");
}

static void a_value_out_of_range_is_named_and_gets_the_focus(void **state)
{
    (void)state;
    static const struct {
        const char *typed, *message, *correction, *board;
    } cases[] = {
        { "8\t10\t10", "Height must be from 9 to 24", "9\r", "10x9, 10" },
        { "25\t10\t10", "Height must be from 9 to 24", "24\r", "10x24, 10" },
        { "\177\t11\t10", "Height must be from 9 to 24", "9\r", "11x9, 10" },
        { "10\t8\t10", "Width must be from 9 to 30", "9\r", "9x10, 10" },
        { "10\t31\t10", "Width must be from 9 to 30", "30\r", "30x10, 10" },
        { "10\t10\t9", "Mines must be from 10 to 81", "10\r", "10x10, 10" },
    };
    struct pty *pty = player_start(NULL).pty;

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        ask_for(pty, cases[i].typed);
        pty_wait_text(pty, cases[i].message);
        pty_send(pty, cases[i].correction);
        pty_wait_text(pty, cases[i].board);
    }
}

static void too_many_mines_become_the_most(void **state)
{
    (void)state;
    struct pty *pty = player_start(NULL).pty;

    ask_for(pty, "9\t9\t999");
    pty_wait_text(pty, "9x9, 64 mines");
    pty_close(pty);
    pty_wait_text(player_start(NULL).pty, "9x9, 64 mines");
}

static void a_large_board_has_sides_up_to_255(void **state)
{
    (void)state;
    struct pty *pty = player_start(NULL).pty;

    ask_for(pty, "256\t255\t5000\t ");
    pty_wait_text(pty, "Height must be from 9 to 255");
    player_wait_row(pty, "Width", "(9-255)");
    pty_send(pty, "255\r");
    pty_wait_text(pty, "255x255, 5000 mines");
}

static void options_change_nothing_until_ok(void **state)
{
    (void)state;
    struct plain plain = player_start(NULL);

    pty_send(plain.pty, "fmo");
    pty_click_text(plain.pty, "Expert");
    pty_click_text(plain.pty, "Counters");
    pty_click_text(plain.pty, "Cancel");
    plain_wait(&plain, "F........\n.........\n");
    assert_false(home_has(SETTINGS));

    player_choose(plain.pty, "Game", "Options");
    pty_click_text(plain.pty, "Counters");
    pty_click_text(plain.pty, "OK");
    player_settle(plain.pty);
    plain_wait(&plain, "F........\n.........\n");
    assert_true(player_find(plain.pty, ":-)").y > plain.origin.y);
    pty_send(plain.pty, "q");
    assert_int_equal(pty_wait_exit(plain.pty), 0);
    assert_contains(home_read(SETTINGS), "\ncounters = bottom");
}

static void the_help_has_topics_and_scrolls(void **state)
{
    (void)state;
    struct pty *pty = player_start(NULL).pty;

    pty_key(pty, K_F(1));
    pty_wait_text(pty, "Mines are hidden");
    pty_key(pty, K_DOWN);
    pty_wait_text(pty, "A number says");
    pty_click_text(pty, "Mouse");
    pty_wait_text(pty, "Left and right");
    pty_click_text(pty, "Tips");
    pty_wait_text(pty, "1-2-1");
    pty_click_text(pty, "Keys");
    pty_wait_text(pty, "Move up");
    pty_key(pty, K_PAGE_DOWN);
    pty_wait_gone(pty, "Move up");
    pty_wait_text(pty, "Quit");
    pty_click_text(pty, "Back");
    pty_wait_gone(pty, "Tips");
}

static void hints_menus_and_help_show_rebound_keys(void **state)
{
    (void)state;
    struct plain plain = player_start(LIST("--set", "key-flag={x, F5}", "--set", "key-new={F7}"));

    pty_wait_text(plain.pty, "x flag");
    pty_send(plain.pty, "xfnlx");
    plain_wait(&plain, "FF.......\n");
    pty_send(plain.pty, "m");
    player_wait_row(plain.pty, "New game", "F7");
    player_choose(plain.pty, "Help", "View help");
    pty_click_text(plain.pty, "Keys");
    player_wait_row(plain.pty, "x, F5", "Flag");
}

static void about_names_the_version_and_the_licence(void **state)
{
    (void)state;
    struct pty *pty = player_start(NULL).pty;

    pty_key(pty, K_ALT | 'h');
    pty_send(pty, "a");
    pty_wait_text(pty, "Sweepstone " SWEEPSTONE_VERSION);
    pty_wait_text(pty, SWEEPSTONE_COPYRIGHT);
    pty_wait_text(pty, "ISC");
    assert_contains(pty_title(pty), "Minesweeper");
    pty_send(pty, "\r");
    pty_wait_gone(pty, "ISC");
}

static void every_panel_survives_a_tiny_terminal(void **state)
{
    (void)state;
    static const struct {
        const char *keys, *text;
    } panels[] = {
        { "m", "Exit" },           { "O", "Cancel" },      { "mo", "Large board" },
        { "mc21", "Large board" }, { "?jj", "Top tens" },  { "m\t\t\t\ta", "ISC" },
        { "ms", "No wins yet" },   { "msr", "Erase the" },
    };
    struct pty *pty = player_start(NULL).pty;

    pty_send(pty, "flf");
    player_squeeze(pty);
    for (size_t i = 0; i < sizeof panels / sizeof *panels; i++) {
        pty_send(pty, panels[i].keys);
        pty_wait_text(pty, panels[i].text);
        player_squeeze(pty);
        player_escape(pty, panels[i].text);
    }
}

static void a_setting_that_cannot_be_saved_still_holds(void **state)
{
    (void)state;
    home_write(".config", "not a folder");

    struct plain plain = player_start(NULL);
    pty_send(plain.pty, "mi");
    pty_wait_text(plain.pty, "not saved");
    plain_wait_covered(&plain, 16, 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(the_game_menu_has_its_items_ticks_and_keys),
        pty_test(the_last_level_chosen_is_the_next_one_played),
        pty_test(marks_can_be_switched_off_in_play),
        pty_test(the_fields_serve_only_a_custom_board),
        pty_test(a_value_out_of_range_is_named_and_gets_the_focus),
        pty_test(too_many_mines_become_the_most),
        pty_test(a_large_board_has_sides_up_to_255),
        pty_test(options_change_nothing_until_ok),
        pty_test(the_help_has_topics_and_scrolls),
        pty_test(hints_menus_and_help_show_rebound_keys),
        pty_test(about_names_the_version_and_the_licence),
        pty_test(every_panel_survives_a_tiny_terminal),
        pty_test(a_setting_that_cannot_be_saved_still_holds),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
