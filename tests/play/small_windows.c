/* Every menu and dialog of both games, in terminals that are too small to show them whole. */
#include "support/fixture/home.h"
#include "support/pty/player.h"
#include "support/test.h"
#include "tui/input/key.h"

enum { TEXTS_MAX = 8, STEPS_MAX = 60 };

struct panel {
    const char *keys;             /* that open it */
    const char *button;           /* always in view; NULL for a menu */
    const char *texts[TEXTS_MAX]; /* from the top down; the first is in view at once */
};

static const struct panel mines_panels[] = {
    { "m", NULL, { "New game", "Level", "Options", "Exit" } },
    { "m\t", NULL, { "Open a board or replay", "Export" } },
    { "m\t\t", NULL, { "Show the odds", "Watch the replay" } },
    { "m\t\t\t\t", NULL, { "View help", "About" } },
    { "mo",
      "Cancel",
      { "30x16, 99", "(10-435)", "Large board", "First click", "Glyphs", "Mouse" } },
    { "ms", "Reset", { "Best streak", "Mean time", "No-guess boards", "No wins yet", "10  -" } },
    { "msr", "Yes, erase", { "Erase the top tens", "stay." } },
    { "m\to", "Cancel", { "Folder", "../" } },
    { "m\t\t\t\ta", "OK", { "Minesweeper and Gomoku", "ISC" } },
    { "?", "Back", { "How to start", "Mines are hidden" } },
};

static const struct panel gomoku_panels[] = {
    { "m", NULL, { "New game", "Offer draw", "Leaderboard", "Exit" } },
    { "m\t\t", NULL, { "Hint", "Review", "Position" } },
    { "mo", "Cancel", { "Board size", "Think time", "Side panel", "Follow pointer" } },
    { "ma", "OK", { "◂", "No wins yet", "10  -", "0 drawn", "Title:" } },
    { "me", "Cancel", { "next", " 1   ", "20   " } },
    { "ms", "Cancel", { "Folder", "../" } },
    { "mp", "Cancel", { "Folder", "../" } },
    { "?", "Back", { "How to start" } },
};

static const struct panel study_panels[] = {
    { "m\t\t", NULL, { "Analyse", "Variations", "Endgames" } },
    { "w", "Cancel", { "starts a new line" } },
    { "o", "Discard", { "Open games" } },
    { "?", "Back", { "Study board" } },
};

static const struct game {
    const char *args[4];
    const struct panel *panels;
    int count;
} games[] = {
    { { NULL }, mines_panels, COUNT_OF(mines_panels) },
    { { "gomoku", "--mode", "computer" }, gomoku_panels, COUNT_OF(gomoku_panels) },
    { { "study" }, study_panels, COUNT_OF(study_panels) },
};

static struct pty *start(const struct game *game, int width, int height)
{
    struct pty *pty =
        pty_start((struct pty_options){ .args = game->args, .width = width, .height = height });

    pty_wait_text(pty, "Game");
    return pty;
}

static void open_panel(struct pty *pty, const struct panel *panel)
{
    pty_send(pty, panel->keys);
    pty_wait_text(pty, panel->texts[0]);
    player_settle(pty);
}

/* The question before a reset has Statistics under it. */
static void close_panel(struct pty *pty, const struct panel *panel)
{
    if (strcmp(panel->keys, "msr") == 0)
        player_escape(pty, panel->button);
    player_escape(pty, "╭");
}

static void press_down(struct pty *pty)
{
    pty_key(pty, K_DOWN);
}

static void turn_wheel(struct pty *pty)
{
    pty_wheel(pty, 0, 1, pty_size(pty).x / 2, pty_size(pty).y / 2);
}

/* The down arrow of the panel's outermost scroll bar; the board beside it may have one too. */
static struct pty_point find_arrow(struct pty *pty)
{
    const struct pty_point top_right = player_find(pty, "╮"), bottom_left = player_find(pty, "╰");

    for (int x = top_right.x; x > bottom_left.x; x--) {
        for (int y = top_right.y; y < bottom_left.y; y++) {
            if (pty_cell(pty, x, y).code == U'▾')
                return (struct pty_point){ x, y };
        }
    }
    fail_msg("no scroll bar in\n%s", pty_screen(pty));
    return top_right;
}

static void click_arrow(struct pty *pty)
{
    const struct pty_point arrow = find_arrow(pty);

    pty_click(pty, EVENT_BUTTON_LEFT, arrow.x, arrow.y);
}

static void read_panel(struct pty *pty, const struct panel *panel, void (*scroll)(struct pty *pty))
{
    open_panel(pty, panel);
    for (const char *const *text = panel->texts; *text; text++) {
        for (int step = 0; step < STEPS_MAX && !pty_find(pty, *text, NULL); step++) {
            find_arrow(pty);
            scroll(pty);
            player_settle(pty);
        }
        pty_wait_text(pty, *text);
        pty_wait_text(pty, "╮");
        pty_wait_text(pty, "╰");
        if (panel->button)
            pty_wait_text(pty, panel->button);
    }
    close_panel(pty, panel);
}

static void read_every_panel(int width, int height, void (*scroll)(struct pty *pty))
{
    for (int i = 0; i < COUNT_OF(games); i++) {
        struct pty *pty = start(&games[i], width, height);

        for (int j = 0; j < games[i].count; j++)
            read_panel(pty, &games[i].panels[j], scroll);
        pty_close(pty);
    }
}

static void the_wheel_reaches_everything(void **state)
{
    (void)state;
    read_every_panel(60, 18, turn_wheel);
    read_every_panel(40, 12, turn_wheel);
}

static void the_scroll_bar_reaches_everything(void **state)
{
    (void)state;
    read_every_panel(40, 12, click_arrow);
}

static void the_keys_reach_everything(void **state)
{
    (void)state;
    read_every_panel(40, 12, press_down);
}

static void every_panel_takes_input_in_a_tiny_terminal(void **state)
{
    (void)state;
    static const struct pty_point sizes[] = { { 20, 5 }, { 1, 1 } };

    for (int i = 0; i < COUNT_OF(games); i++) {
        struct pty *pty = start(&games[i], 40, 12);

        for (int j = 0; j < games[i].count; j++) {
            open_panel(pty, &games[i].panels[j]);
            for (int k = 0; k < COUNT_OF(sizes); k++) {
                pty_resize(pty, sizes[k].x, sizes[k].y);
                player_settle(pty);
                turn_wheel(pty);
                for (const uint32_t *key = (const uint32_t[]){ K_END, K_DOWN, K_HOME, K_NONE };
                     *key; key++)
                    pty_key(pty, *key);
                player_settle(pty);
            }
            pty_resize(pty, 40, 12);
            pty_wait_text(pty, "╯");
            close_panel(pty, &games[i].panels[j]);
        }
        pty_close(pty);
    }
}

static void a_scrolled_menu_and_dialog_take_clicks_where_they_show_things(void **state)
{
    (void)state;
    struct pty *pty = start(&games[0], 40, 12);

    pty_send(pty, "m");
    pty_key(pty, K_END);
    player_settle(pty);
    pty_click_text(pty, "Options");
    pty_wait_text(pty, "Cancel");
    pty_key(pty, K_END);
    player_settle(pty);
    pty_click_text(pty, "[✓] Click chords");
    pty_wait_text(pty, "[ ] Click chords");
    pty_key(pty, K_HOME);
    pty_wait_gone(pty, "Click chords");
    pty_send(pty, " ");
    pty_wait_text(pty, "[✓] Click chords");
}

static void an_error_is_shown_whole_with_its_field(void **state)
{
    (void)state;
    struct pty *pty = start(&games[0], 30, 12);

    pty_send(pty, "mc10\t10\t9\r");
    pty_wait_text(pty, "Mines must be from 10 to");
    pty_wait_text(pty, "81.");
}

static void tabs_never_cut_a_title(void **state)
{
    (void)state;
    struct pty *pty = start(&games[1], 40, 12);

    pty_send(pty, "mah");
    player_wait_row(pty, "Strength  ◂", " 1 ");
    pty_close(pty);

    pty = start(&games[0], 40, 12);
    pty_send(pty, "ms");
    pty_click_text(pty, "▸");
    player_wait_row(pty, "◂", "Intermediate");
    pty_click_text(pty, "◂");
    player_wait_row(pty, "◂", "Beginner");
}

static void the_help_has_tabs_for_topics_in_a_narrow_terminal(void **state)
{
    (void)state;
    struct pty *pty = start(&games[0], 40, 12);

    pty_send(pty, "?lll");
    pty_wait_text(pty, "Move up");
    pty_send(pty, "jjjj");
    pty_wait_gone(pty, "Move up");
    player_wait_row(pty, "◂", "Keys");
}

static void a_long_message_is_paged_above_the_key_hints(void **state)
{
    (void)state;
    const char *file = home_write("a file with a long name.conf", "bogus = 1\n");
    struct pty *pty =
        pty_start((struct pty_options){ .args = LIST("--config", file), .width = 40, .height = 5 });

    assert_int_equal(player_find(pty, "1/").y, 3);
    assert_false(pty_find(pty, "bogus", NULL));
    for (int page = 0; page < STEPS_MAX && !pty_find(pty, "bogus", NULL); page++) {
        pty_click(pty, EVENT_BUTTON_LEFT, 20, 3);
        player_settle(pty);
        assert_int_equal(player_find(pty, "q quit").y, 4);
    }
    assert_true(pty_find(pty, "bogus", NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(the_wheel_reaches_everything),
        pty_test(the_scroll_bar_reaches_everything),
        pty_test(the_keys_reach_everything),
        pty_test(every_panel_takes_input_in_a_tiny_terminal),
        pty_test(a_scrolled_menu_and_dialog_take_clicks_where_they_show_things),
        pty_test(an_error_is_shown_whole_with_its_field),
        pty_test(tabs_never_cut_a_title),
        pty_test(the_help_has_tabs_for_topics_in_a_narrow_terminal),
        pty_test(a_long_message_is_paged_above_the_key_hints),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
