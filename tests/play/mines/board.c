/* The board and its counters, as a player sees them. */
#include <signal.h>

#include "support/fixture/home.h"
#include "support/pty/player.h"
#include "support/test.h"
#include "tui/input/key.h"

static const char board[] = "HHHHH\n"
                            "HMHHH\n"
                            "HHHHH\n"
                            "HHHHM\n";
static const char covered[] = ".....\n.....\n.....\n.....\n";
static const char won[] = "111  \n"
                          "1F1  \n"
                          "11111\n"
                          "   1F\n";

static struct plain start(const char *const *args)
{
    return plain_start(board, (struct pty_options){ .args = args });
}

/* For tests that check that nothing changes. */
static void still_shows(struct plain *plain, const char *picture)
{
    player_settle(plain->pty);
    plain_wait(plain, picture);
}

static bool same_ink(struct pty_cell a, struct pty_cell b)
{
    return a.background == b.background && a.reverse == b.reverse;
}

/* Whether a covered cell looks unlike the bottom right one, which the tests leave alone. */
static bool stands_out(const struct plain *plain, int column, int row)
{
    return !same_ink(plain_cell(plain, column, row), plain_cell(plain, 4, 3));
}

static bool corner_is_calm(struct pty *pty, const void *plain)
{
    (void)pty;
    return !stands_out(plain, 0, 2);
}

static void wait_cursor(const struct plain *plain, int column, int row)
{
    player_settle(plain->pty);
    pty_wait_cursor(plain->pty, plain->origin.x + 2 * column, plain->origin.y + row);
}

static void keys_alone_win(void **state)
{
    (void)state;
    struct plain plain = start(LIST("--no-mouse"));

    pty_key(plain.pty, K_END);
    pty_send(plain.pty, " ");
    plain_wait(&plain, "..1  \n..1  \n..111\n.....\n");
    pty_send(plain.pty, "jhhhfk\rc");
    plain_wait(&plain, "111  \n1F1  \n..111\n.....\n");
    pty_send(plain.pty, "jjj ");
    plain_wait(&plain, won);
    pty_wait_text(plain.pty, "You win");
    pty_wait_text(plain.pty, "Unranked");
    player_wait_row(plain.pty, "000", "B-)");
}

static void the_mouse_alone_wins_starts_again_and_quits(void **state)
{
    (void)state;
    struct plain plain = start(NULL);

    plain_click(&plain, EVENT_BUTTON_LEFT, 4, 0);
    plain_click(&plain, EVENT_BUTTON_LEFT, 0, 3);
    plain_click(&plain, EVENT_BUTTON_RIGHT, 1, 1);
    plain_click(&plain, EVENT_BUTTON_MIDDLE, 2, 1);
    plain_click(&plain, EVENT_BUTTON_LEFT, 1, 0);
    plain_wait(&plain, won);
    pty_click_text(plain.pty, "B-)");
    plain_wait(&plain, covered);
    player_choose(plain.pty, "Help", "About");
    pty_click_text(plain.pty, "OK");
    pty_click_text(plain.pty, "Game");
    pty_click_text(plain.pty, "Exit");
    assert_int_equal(pty_wait_exit(plain.pty), 0);
}

static void a_loss_shows_everything_and_then_stands_still(void **state)
{
    (void)state;
    static const char lost[] = "X.@\n...\n*.F\n";
    struct plain plain = plain_start("HHM\nHHH\nMHM\n", (struct pty_options){ 0 });

    pty_send(plain.pty, "fjjllfkk ");
    plain_wait(&plain, lost);
    pty_wait_text(plain.pty, "Game over");
    pty_send(plain.pty, "j \rf");
    for (enum event_button button = EVENT_BUTTON_LEFT; button <= EVENT_BUTTON_RIGHT; button++)
        plain_click(&plain, button, 1, 1);
    still_shows(&plain, lost);
    pty_wait_text(plain.pty, "x-(");
    pty_send(plain.pty, "r");
    plain_wait(&plain, "...\n...\n...\n");
}

static void a_held_cell_looks_pressed_and_follows_the_drag(void **state)
{
    (void)state;
    for (int mono = 0; mono < 2; mono++) {
        struct plain plain = start(mono ? LIST("--mono") : NULL);

        plain_mouse(&plain, EVENT_PRESS, EVENT_BUTTON_LEFT, 0, 2);
        pty_wait_text(plain.pty, ":-o");
        still_shows(&plain, covered);
        assert_true(stands_out(&plain, 0, 2));
        plain_mouse(&plain, EVENT_DRAG, EVENT_BUTTON_LEFT, 2, 2);
        still_shows(&plain, covered);
        assert_true(stands_out(&plain, 2, 2));
        assert_false(stands_out(&plain, 0, 2));
        plain_mouse(&plain, EVENT_RELEASE, EVENT_BUTTON_LEFT, 2, 2);
        plain_wait(&plain, ".....\n.....\n..1..\n.....\n");
        pty_wait_text(plain.pty, ":-)");
    }
}

static void a_release_off_the_board_or_from_a_panel_opens_nothing(void **state)
{
    (void)state;
    struct plain plain = start(NULL);

    plain_mouse(&plain, EVENT_PRESS, EVENT_BUTTON_LEFT, 0, 0);
    plain_mouse(&plain, EVENT_DRAG, EVENT_BUTTON_LEFT, -3, 0);
    plain_mouse(&plain, EVENT_RELEASE, EVENT_BUTTON_LEFT, -3, 0);
    still_shows(&plain, covered);

    pty_send(plain.pty, "m");
    pty_wait_text(plain.pty, "Exit");
    plain_click(&plain, EVENT_BUTTON_LEFT, 4, 0);
    pty_wait_gone(plain.pty, "Exit");
    still_shows(&plain, covered);

    pty_send(plain.pty, "?");
    plain_mouse(&plain, EVENT_PRESS, EVENT_BUTTON_LEFT, 4, 0);
    player_escape(plain.pty, "How to start");
    plain_mouse(&plain, EVENT_RELEASE, EVENT_BUTTON_LEFT, 4, 0);
    still_shows(&plain, covered);
}

static void the_right_button_marks_on_its_press(void **state)
{
    (void)state;
    struct plain plain = start(NULL);

    plain_mouse(&plain, EVENT_PRESS, EVENT_BUTTON_RIGHT, 0, 0);
    plain_wait(&plain, "F....\n.....\n");
    plain_mouse(&plain, EVENT_RELEASE, EVENT_BUTTON_RIGHT, 0, 0);
    plain_click(&plain, EVENT_BUTTON_LEFT, 0, 0);
    still_shows(&plain, "F....\n.....\n");
    plain_click(&plain, EVENT_BUTTON_RIGHT, 0, 0);
    plain_wait(&plain, "?....\n.....\n");
    player_wait_row(plain.pty, "002", ":-)");
    plain_click(&plain, EVENT_BUTTON_LEFT, 0, 0);
    plain_wait(&plain, "1....\n.....\n");
}

static void a_chord_presses_the_neighbours_and_flashes_if_refused(void **state)
{
    (void)state;
    static const char picture[] = ".....\n1....\n.....\n.....\n";
    struct plain plain = start(NULL);

    plain_click(&plain, EVENT_BUTTON_LEFT, 0, 1);
    plain_mouse(&plain, EVENT_PRESS, EVENT_BUTTON_LEFT, 0, 1);
    plain_mouse(&plain, EVENT_PRESS, EVENT_BUTTON_RIGHT, 0, 1);
    still_shows(&plain, picture);
    assert_true(stands_out(&plain, 0, 2) && stands_out(&plain, 1, 0));
    assert_false(stands_out(&plain, 2, 1));
    plain_mouse(&plain, EVENT_RELEASE, EVENT_BUTTON_RIGHT, 0, 1);
    plain_mouse(&plain, EVENT_RELEASE, EVENT_BUTTON_LEFT, 0, 1);
    pty_wait_until(plain.pty, corner_is_calm, &plain, "the tiles to rise");

    /* A busy machine can sleep through a whole flash. */
    for (int tries = 0; tries < 20 && !stands_out(&plain, 0, 2); tries++) {
        pty_send(plain.pty, "c");
        player_settle(plain.pty);
    }
    assert_true(stands_out(&plain, 0, 2));
    plain_wait(&plain, picture);
    pty_wait_until(plain.pty, corner_is_calm, &plain, "the flash to end");
    still_shows(&plain, picture);
}

static void only_a_true_chord_acts_without_click_chords(void **state)
{
    (void)state;
    struct plain plain = start(LIST("--set", "click-chords=false"));

    pty_send(plain.pty, " lf");
    plain_click(&plain, EVENT_BUTTON_LEFT, 0, 0);
    plain_click(&plain, EVENT_BUTTON_RIGHT, 0, 0);
    plain_click(&plain, EVENT_BUTTON_MIDDLE, 3, 0);
    still_shows(&plain, "1F...\n.....\n.....\n.....\n");
    plain_click(&plain, EVENT_BUTTON_MIDDLE, 0, 0);
    plain_wait(&plain, "1X...\n_@...\n");
}

static void flag_mode_swaps_the_buttons(void **state)
{
    (void)state;
    struct plain plain = start(NULL);

    pty_click_text(plain.pty, "Flag mode: off");
    pty_wait_text(plain.pty, "Flag mode: on");
    plain_click(&plain, EVENT_BUTTON_RIGHT, 0, 0);
    plain_click(&plain, EVENT_BUTTON_LEFT, 1, 1);
    pty_send(plain.pty, "kll ");
    plain_wait(&plain, "1..F.\n.F...\n");
    pty_send(plain.pty, "\t");
    pty_wait_text(plain.pty, "Flag mode: off");
    plain_click(&plain, EVENT_BUTTON_LEFT, 1, 0);
    plain_wait(&plain, "11.F.\n.F...\n");
}

static void the_cursor_shows_stops_at_edges_and_goes_to_a_click(void **state)
{
    (void)state;
    static const struct {
        uint32_t key;
        int column, row;
    } steps[] = {
        { K_LEFT, 0, 0 },      { K_UP, 0, 0 },   { K_END, 4, 0 },  { K_RIGHT, 4, 0 },
        { K_PAGE_DOWN, 4, 3 }, { K_DOWN, 4, 3 }, { 'w', 0, 0 },    { 'b', 4, 3 },
        { K_PAGE_UP, 4, 0 },   { 'j', 4, 1 },    { K_HOME, 0, 1 },
    };
    struct plain plain = start(LIST("--mono"));

    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        pty_key(plain.pty, steps[i].key);
        wait_cursor(&plain, steps[i].column, steps[i].row);
        assert_true(pty_mode(plain.pty, PTY_MODE_CURSOR));
    }
    plain_click(&plain, EVENT_BUTTON_RIGHT, 3, 2);
    wait_cursor(&plain, 3, 2);
}

static void the_counter_goes_negative_above_or_below_the_field(void **state)
{
    (void)state;
    struct plain top = start(NULL);
    struct plain bottom = start(LIST("--set", "counters=bottom"));

    assert_true(player_find(top.pty, ":-)").y < top.origin.y);
    assert_true(player_find(bottom.pty, ":-)").y >= bottom.origin.y + 4);
    player_wait_row(top.pty, "002", ":-)");
    player_wait_row(top.pty, ":-)", "000");
    pty_send(top.pty, "flflf");
    player_wait_row(top.pty, "-01", ":-)");
}

static void tall_counters_have_seven_segments(void **state)
{
    (void)state;
    struct pty *pty = pty_start((struct pty_options){ .args = LIST("--ascii") });

    pty_wait_text(pty, "|_||_||_|");
    pty_wait_text(pty, "|_|  ||_|");
}

static void the_face_is_a_button(void **state)
{
    (void)state;
    struct plain plain = start(NULL);
    const struct pty_point face = player_find(plain.pty, ":-)");

    pty_send(plain.pty, "f");
    pty_mouse(plain.pty, EVENT_PRESS, EVENT_BUTTON_LEFT, face.x, face.y);
    pty_wait_text(plain.pty, ";-)");
    pty_mouse(plain.pty, EVENT_RELEASE, EVENT_BUTTON_LEFT, 0, face.y);
    pty_wait_text(plain.pty, ":-)");
    still_shows(&plain, "F....\n.....\n");
    pty_click_text(plain.pty, ":-)");
    plain_wait(&plain, covered);
}

/* Four games side by side, so that one wait serves them all. */
static void the_clock_runs_only_in_play(void **state)
{
    (void)state;
    struct plain waiting = start(NULL), paused = start(NULL), over = start(NULL);
    struct plain in_menu = start(NULL);

    pty_send(waiting.pty, "f");
    pty_send(paused.pty, " p");
    pty_wait_text(paused.pty, "Paused");
    pty_send(over.pty, " lj ");
    pty_wait_text(over.pty, "Game over");
    pty_send(in_menu.pty, " m");
    player_wait_row(in_menu.pty, ":-)", "001");
    pty_wait_text(in_menu.pty, "Exit");

    pty_send(paused.pty, "p");
    still_shows(&paused, "1....\n.....\n");
    player_wait_row(paused.pty, ":-)", "000");
    player_settle(waiting.pty);
    player_wait_row(waiting.pty, ":-)", "000");
    player_settle(over.pty);
    player_wait_row(over.pty, "x-(", "000");
}

static void pausing_and_suspending_hide_the_field(void **state)
{
    (void)state;
    struct plain plain = start(NULL);

    pty_send(plain.pty, " plf ");
    pty_wait_text(plain.pty, "Paused");
    pty_wait_gone(plain.pty, "1 . .");
    plain_click(&plain, EVENT_BUTTON_LEFT, 2, 2);
    still_shows(&plain, "1....\n.....\n.....\n.....\n");

    pty_signal(plain.pty, SIGTSTP);
    pty_wait_stopped(plain.pty);
    pty_foreground(plain.pty);
    pty_wait_text(plain.pty, "Paused");
    pty_wait_gone(plain.pty, "1 . .");
}

static bool has_colour(const struct pty *pty)
{
    for (int y = 0; y < pty_size(pty).y; y++) {
        for (int x = 0; x < pty_size(pty).x; x++) {
            const struct pty_cell cell = pty_cell(pty, x, y);

            if (cell.foreground != PTY_DEFAULT_COLOUR || cell.background != PTY_DEFAULT_COLOUR)
                return true;
        }
    }
    return false;
}

static bool colour_off_is_saved(struct pty *pty, const void *context)
{
    const char *settings = home_read(".config/sweepstone/sweepstone.conf");

    (void)pty;
    (void)context;
    return settings && strstr(settings, "\ncolour = false");
}

static void colour_switches_in_mid_game(void **state)
{
    (void)state;
    struct plain plain = start(NULL);

    pty_send(plain.pty, " ");
    player_choose(plain.pty, "Game > Switches", "Colour");
    assert_false(has_colour(plain.pty));
    pty_wait_until(plain.pty, colour_off_is_saved, NULL, "the setting to be saved");
    player_choose(plain.pty, "Game > Switches", "Colour");
    assert_true(has_colour(plain.pty));
    plain_wait(&plain, "1....\n.....\n");
}

/* A flag in each far corner of a 100x100 board tells where the view is. */
static struct plain start_large(void)
{
    struct plain plain = player_start(LIST("--size", "100x100", "--mines", "500"));

    pty_send(plain.pty, "ff");
    pty_key(plain.pty, K_END);
    pty_send(plain.pty, "fhfl");
    pty_key(plain.pty, K_PAGE_DOWN);
    pty_send(plain.pty, "fhfhf");
    plain_wait(&plain, "....\n.FFF\n");
    pty_key(plain.pty, K_HOME);
    pty_key(plain.pty, K_PAGE_UP);
    still_shows(&plain, "?...\n....\n");
    assert_false(pty_find(plain.pty, "F F", NULL));
    return plain;
}

static void a_large_board_follows_the_cursor_and_the_wheel(void **state)
{
    (void)state;
    struct plain plain = start_large();
    const struct pty_point corner = plain.origin;

    for (int i = 0; i < 40; i++)
        pty_wheel(plain.pty, 1, 0, corner.x, corner.y);
    plain_wait(&plain, "..FF\n....\n");
    for (int i = 0; i < 40; i++)
        pty_wheel(plain.pty, 0, 1, corner.x, corner.y);
    still_shows(&plain, "....\n.FFF\n");
    plain_click(&plain, EVENT_BUTTON_RIGHT, 0, 1);
    plain_wait(&plain, "....\nFFFF\n");
}

static void a_large_board_follows_its_scroll_bars(void **state)
{
    (void)state;
    struct plain plain = start_large();
    const struct pty_point right = player_find(plain.pty, "->"), top = player_find(plain.pty, "^");

    pty_click(plain.pty, EVENT_BUTTON_LEFT, right.x + 1, right.y);
    pty_wait_gone(plain.pty, "? .");
    pty_click(plain.pty, EVENT_BUTTON_LEFT, right.x, right.y);
    plain_wait(&plain, "..FF\n....\n");
    pty_mouse(plain.pty, EVENT_PRESS, EVENT_BUTTON_LEFT, top.x, top.y + 1);
    pty_mouse(plain.pty, EVENT_DRAG, EVENT_BUTTON_LEFT, top.x - 4, right.y);
    pty_mouse(plain.pty, EVENT_RELEASE, EVENT_BUTTON_LEFT, top.x - 4, right.y - 1);
    still_shows(&plain, "....\n.FFF\n");
}

static void a_settings_mistake_neither_covers_the_board_nor_takes_a_key(void **state)
{
    (void)state;
    home_write(".config/sweepstone/sweepstone.conf", "# mine\nlevel = expert\ntheme = pink\n");

    struct plain plain = player_start(NULL);
    pty_wait_text(plain.pty, "~/.config/sweepstone/sweepstone.conf:3:");
    plain_wait_covered(&plain, 30, 16);
    pty_send(plain.pty, "f");
    plain_wait(&plain, "F...\n....\n");
}

static void a_board_that_cannot_be_dealt_sets_no_size(void **state)
{
    (void)state;
    struct plain plain = player_start(LIST("--board", home_write("full.mine", "2x1x2\nMM\n")));

    pty_send(plain.pty, "nf");
    plain_wait(&plain, "F........\n");

    plain = start(NULL);
    pty_send(plain.pty, "f");
    player_choose(plain.pty, "Game", "Options");
    pty_click_text(plain.pty, "OK");
    pty_wait_gone(plain.pty, "Cancel");
    plain_wait(&plain, "F....\n.....\n");
}

static void a_long_status_leaves_the_field_where_it_is(void **state)
{
    (void)state;
    struct plain plain =
        plain_start(PLAIN_EASY_BOARD PLAIN_EASY_BOARD, (struct pty_options){ .width = 50 });
    const struct pty_point origin = plain.origin;

    pty_send(plain.pty, " ");
    pty_wait_text(plain.pty, "forced");
    pty_wait_text(plain.pty, "3BV");
    plain_wait(&plain, "@........\n");
    assert_int_equal(plain.origin.y, origin.y);
}

static void the_hints_stay_at_the_end_of_a_game_that_fills_the_screen(void **state)
{
    const char *file = home_write("board.mine", "9x9x10\n" PLAIN_EASY_BOARD);
    struct pty *pty = pty_start((struct pty_options){ .args = LIST("--board", file) });

    (void)state;
    pty_wait_text(pty, "Flag mode");
    pty_send(pty, " ");
    pty_wait_text(pty, "3BV");
    pty_wait_text(pty, "n new game");
    pty_resize(pty, 40, 24);
    pty_wait_text(pty, "Help Flag");
}

static void a_long_path_leaves_room_for_the_mistake(void **state)
{
    (void)state;
    struct buffer name = { 0 };

    for (int i = 0; i < 20; i++)
        buffer_add_text(&name, "a long folder name/");
    buffer_add_text(&name, "my.conf");

    const struct plain plain = player_start(LIST("--config", home_write(name.data, "bogus = 1\n")));
    buffer_free(&name);
    player_wait_row(plain.pty, "~/.../a long folder name/", "/my.conf:1:");
    pty_wait_text(plain.pty, "bogus");
}

static void a_pause_names_only_ways_out_that_work(void **state)
{
    (void)state;
    const struct plain plain = start(LIST("--no-mouse", "--set", "key-pause={}"));

    pty_send(plain.pty, "mp");
    pty_wait_text(plain.pty, "Paused. Choose Game > Pause to go on.");
}

static void a_slip_on_a_scroll_arrow_is_still_one_step(void **state)
{
    (void)state;
    struct plain plain = player_start(LIST("--size", "60x9"));
    const struct pty_point arrow = player_find(plain.pty, "->");

    pty_send(plain.pty, "llllf");
    plain_wait(&plain, "....F.\n");
    const struct pty_point origin = plain.origin;
    pty_mouse(plain.pty, EVENT_PRESS, EVENT_BUTTON_LEFT, arrow.x + 1, arrow.y);
    pty_mouse(plain.pty, EVENT_DRAG, EVENT_BUTTON_LEFT, arrow.x + 2, arrow.y);
    pty_mouse(plain.pty, EVENT_RELEASE, EVENT_BUTTON_LEFT, arrow.x + 2, arrow.y);
    still_shows(&plain, "...F..\n");
    assert_int_equal(plain.origin.x, origin.x);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(keys_alone_win),
        pty_test(the_mouse_alone_wins_starts_again_and_quits),
        pty_test(a_loss_shows_everything_and_then_stands_still),
        pty_test(a_held_cell_looks_pressed_and_follows_the_drag),
        pty_test(a_release_off_the_board_or_from_a_panel_opens_nothing),
        pty_test(the_right_button_marks_on_its_press),
        pty_test(a_chord_presses_the_neighbours_and_flashes_if_refused),
        pty_test(only_a_true_chord_acts_without_click_chords),
        pty_test(flag_mode_swaps_the_buttons),
        pty_test(the_cursor_shows_stops_at_edges_and_goes_to_a_click),
        pty_test(the_counter_goes_negative_above_or_below_the_field),
        pty_test(tall_counters_have_seven_segments),
        pty_test(the_face_is_a_button),
        pty_test(the_clock_runs_only_in_play),
        pty_test(pausing_and_suspending_hide_the_field),
        pty_test(colour_switches_in_mid_game),
        pty_test(a_large_board_follows_the_cursor_and_the_wheel),
        pty_test(a_large_board_follows_its_scroll_bars),
        pty_test(a_settings_mistake_neither_covers_the_board_nor_takes_a_key),
        pty_test(a_board_that_cannot_be_dealt_sets_no_size),
        pty_test(a_long_status_leaves_the_field_where_it_is),
        pty_test(the_hints_stay_at_the_end_of_a_game_that_fills_the_screen),
        pty_test(a_long_path_leaves_room_for_the_mistake),
        pty_test(a_pause_names_only_ways_out_that_work),
        pty_test(a_slip_on_a_scroll_arrow_is_still_one_step),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
