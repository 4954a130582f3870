/* Gomoku away from the plain screen: the layout, the side panel and the end of a game. */
#include "support/pty/seat.h"
#include "support/test.h"

/* Black wins on j10, where the cursor starts, and White has four on row 12. */
#define BLACK_NEEDS_J10 "f10 f12 g10 g12 h10 h12 i10 i12"

#define LIGHT_TERMINAL "\033]11;rgb:ffff/ffff/ffff\033\\\033[?62c"

static const struct pty_point windows[] = { { 80, 24 },  { 100, 30 }, { 120, 36 },
                                            { 160, 50 }, { 200, 60 }, { 64, 24 } };

static struct pty *start(const char *setting, struct pty_options options)
{
    options.args = LIST("gomoku", "--set", "glyphs=unicode", "--set", setting,
                        seat_write_game("computer", 1, BLACK_NEEDS_J10));

    struct pty *pty = pty_start(options);
    pty_wait_text(pty, "Black to move");
    player_settle(pty);
    return pty;
}

/* The part of the screen from the board's first corner to its last. */
struct area {
    struct pty_point first, last;
};

static struct area board_area(struct pty *pty)
{
    return (struct area){ player_find(pty, "┌"), player_find(pty, "┘") };
}

/* Counts the characters in the area that only a panel would draw: letters and round corners. */
static int count_foreign(const struct pty *pty, struct area area)
{
    int count = 0;

    for (int y = area.first.y; y <= area.last.y; y++) {
        for (int x = area.first.x; x <= area.last.x; x++) {
            const uint32_t code = pty_cell(pty, x, y).code;

            count += (code >= 'a' && code <= 'z') || (code >= 0x256d && code <= 0x2570);
        }
    }
    return count;
}

static void the_result_leaves_the_whole_board_where_it_was(void **state)
{
    (void)state;
    for (int i = 0; i < 2 * COUNT_OF(windows); i++) {
        const struct pty_point size = windows[i / 2];
        struct pty *pty = start(i % 2 ? "side-panel=off" : "side-panel=auto",
                                (struct pty_options){ .width = size.x, .height = size.y });
        const struct area before = board_area(pty);

        pty_send(pty, " ");
        pty_wait_text(pty, "You win");
        pty_wait_text(pty, "Next game");

        const struct area after = board_area(pty);
        assert_memory_equal(&before, &after, sizeof before);
        assert_int_equal(count_foreign(pty, after), 0);
        pty_close(pty);
    }
}

static void labels_stand_level_with_their_lines(void **state)
{
    (void)state;
    for (int i = 0; i < COUNT_OF(windows); i++) {
        struct pty *pty = start("side-panel=auto", (struct pty_options){ .width = windows[i].x,
                                                                         .height = windows[i].y });
        const struct area area = board_area(pty);
        const struct pty_point corner = area.first;

        assert_int_equal(player_find(pty, "19 ").y, corner.y);
        assert_true(pty_cell(pty, corner.x, corner.y - 1).code == 'a' ||
                    pty_cell(pty, corner.x, corner.y - 2).code == 'a');
        assert_true(player_find(pty, "Leaderboard").x > area.last.x);
        pty_close(pty);
    }
}

static void the_loser_is_told_so_and_keys_act_at_once(void **state)
{
    (void)state;
    struct pty *pty = start("animation=true", (struct pty_options){ 0 });

    pty_send(pty, "jj ");
    pty_wait_text(pty, "You lose");
    assert_false(pty_find(pty, "White wins", NULL));
    pty_send(pty, "u");
    pty_wait_text(pty, "Black to move");
}

static void the_panel_lists_the_moves_and_the_times(void **state)
{
    (void)state;
    struct pty *pty = start("side-panel=auto", (struct pty_options){ 0 });

    player_wait_row(pty, "i10", "i12");
    pty_wait_text(pty, "0:00");
    pty_close(pty);
    pty = start("side-panel=off", (struct pty_options){ 0 });
    assert_false(pty_find(pty, "Leaderboard", NULL));
}

static void the_result_leaves_the_latest_moves_in_view(void **state)
{
    (void)state;
    struct pty *pty = start("side-panel=auto", (struct pty_options){ 0 });

    player_wait_row(pty, "10  ├", "(●)(●)(●)(●)");
    pty_send(pty, " ");
    pty_wait_text(pty, "Next game");
    player_wait_row(pty, "i10", "i12");
    pty_wait_text(pty, "Strength 1");
}

/* Black's stones are on row 10, and a hollow stone has round brackets. */
static void without_colour_the_stone_in_the_terminals_ink_is_the_solid_one(void **state)
{
    (void)state;
    struct pty *pty = start("colour=false", (struct pty_options){ 0 });

    player_wait_row(pty, "10  ├", "(○)");
    pty_close(pty);
    pty = start("colour=false", (struct pty_options){ .answer = LIGHT_TERMINAL });
    player_wait_row(pty, "12  ├", "(○)");
}

static void a_headline_wider_than_the_board_is_shown_whole(void **state)
{
    (void)state;
    struct pty *pty = seat_start(LIST("--mode", "handicap", "--size", "15"));

    seat_play(pty, "c3");
    assert_contains(pty_output(pty)->data, "is thinking");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        pty_test(the_result_leaves_the_whole_board_where_it_was),
        pty_test(labels_stand_level_with_their_lines),
        pty_test(the_loser_is_told_so_and_keys_act_at_once),
        pty_test(the_panel_lists_the_moves_and_the_times),
        pty_test(the_result_leaves_the_latest_moves_in_view),
        pty_test(a_headline_wider_than_the_board_is_shown_whole),
        pty_test(without_colour_the_stone_in_the_terminals_ink_is_the_solid_one),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
