/* The layout, the side panel and the flourishes, on the screen that most players see. */
#include "support/fixture/career.h"
#include "support/fixture/home.h"
#include "support/pty/player.h"
#include "support/test.h"

static struct pty *start(const char *setting, int width, int height)
{
    const char *file = home_write("board.mine", "9x9x10\n" PLAIN_EASY_BOARD);
    struct pty *pty = pty_start((struct pty_options){
        .args = LIST("--board", file, "--set", setting), .width = width, .height = height });

    pty_wait_text(pty, "quit");
    return pty;
}

static void the_face_stays_where_it_is_when_a_game_ends(void **state)
{
    static const struct pty_point windows[] = { { 80, 24 }, { 50, 24 }, { 120, 36 }, { 200, 60 } };

    (void)state;
    for (int i = 0; i < COUNT_OF(windows); i++) {
        struct pty *pty = start("side-panel=auto", windows[i].x, windows[i].y);
        const struct pty_point before = player_find(pty, "•‿•");

        pty_send(pty, " ");
        pty_wait_text(pty, "Game over");

        const struct pty_point after = player_find(pty, "×_×");
        assert_int_equal(after.x, before.x);
        assert_int_equal(after.y, before.y);
        pty_click(pty, EVENT_BUTTON_LEFT, before.x, before.y);
        pty_wait_text(pty, "•‿•");
        pty_close(pty);
    }
}

static void the_panel_tells_the_3bv_only_after_the_game(void **state)
{
    struct pty *pty = start("side-panel=auto", 80, 24);

    (void)state;
    pty_wait_text(pty, "None yet");
    pty_send(pty, "l ");
    player_wait_row(pty, "Cleared", "1%");
    assert_false(pty_find(pty, "3BV", NULL));
    pty_send(pty, "h ");
    pty_wait_text(pty, "3BV/s");
    player_wait_row(pty, "Lost", "3BV ");
}

static void the_panel_reads_the_history_and_can_be_turned_off(void **state)
{
    (void)state;
    career_store(8);
    player_wait_row(start("side-panel=auto", 80, 24), "Wins", "6 of 8");
    career_store(1000); /* too long to be read before the first frame */
    player_wait_row(start("side-panel=auto", 80, 24), "Wins", "756 of 1008");

    struct pty *pty = start("side-panel=off", 80, 24);
    pty_wait_text(pty, "9x9, 10 mines");
    assert_false(pty_find(pty, "Cleared", NULL));
}

static void the_panel_narrows_beside_large_tiles(void **state)
{
    struct pty *pty = pty_start(
        (struct pty_options){ .args = LIST("--level", "expert"), .width = 200, .height = 60 });

    (void)state;
    pty_wait_text(pty, "Recent games");
}

static void statistics_leave_the_menu_bar_and_the_key_hints_in_view(void **state)
{
    struct pty *pty = start("side-panel=off", 80, 24);

    (void)state;
    pty_send(pty, "s");
    player_wait_row(pty, " 10 ", "-");
    pty_wait_text(pty, "Together");
    pty_wait_text(pty, "q quit");
}

/* The board's rows at 80x24, left of the panel. */
static bool shows_same_board(struct pty *pty, const void *other)
{
    for (int y = 4; y < 22; y++) {
        for (int x = 0; x < 46; x++) {
            const struct pty_cell a = pty_cell(pty, x, y), b = pty_cell(other, x, y);

            if (a.code != b.code || a.background != b.background)
                return false;
        }
    }
    return true;
}

static void a_flourish_ends_on_the_true_board(void **state)
{
    struct pty *still = start("animation=false", 80, 24), *moving = start("animation=true", 80, 24);

    (void)state;
    pty_send(still, "jjjjllll ");
    pty_wait_text(still, "You win");
    player_settle(still);
    pty_send(moving, "jjjjllll ");
    pty_wait_text(moving, "You win");
    pty_pass_time(moving, 400); /* the longest that a flourish may last */
    pty_wait_until(moving, shows_same_board, still, "the board of a game without animation");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(the_face_stays_where_it_is_when_a_game_ends),
        pty_test(the_panel_tells_the_3bv_only_after_the_game),
        pty_test(the_panel_reads_the_history_and_can_be_turned_off),
        pty_test(the_panel_narrows_beside_large_tiles),
        pty_test(statistics_leave_the_menu_bar_and_the_key_hints_in_view),
        pty_test(a_flourish_ends_on_the_true_board),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
